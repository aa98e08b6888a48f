import { hasName } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import { allOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { findSpell } from '../../world/spells/catalogue'
import { SPELL_LEVELS } from '../../world/spells/model'
import { callingsOf, type Calling } from './classes'
import { manaCommand } from './command'
import type { ManaCharacter } from './model'
import { FIRST_PICKS, FIRST_SPELL, PICKS_A_LEVEL } from './picks'
import { FAVOURITES, SPELLS_KNOWN } from './typical-lists'

/** A wizard's free picks, each spent on the highest spell level that the base game gives at that class level. */
function picksBySpellLevel({ castingLevels }: Calling): number[] {
  const highest = Math.max(...SPELL_LEVELS)
  const laterLevels = Array.from({ length: Math.max(0, castingLevels - 1) }, (_, index) => index + 2)
  return SPELL_LEVELS.map((level) => {
    const spentHere = laterLevels.filter((one) => Math.min(highest, Math.ceil(one / 2)) === level)
    return (level === FIRST_PICKS.cap ? FIRST_PICKS.left : 0) + PICKS_A_LEVEL * spentHere.length
  })
}

function knownBySpellLevel({ list, advancedLevel }: Calling): number[] {
  return SPELLS_KNOWN[list]?.slice(0, advancedLevel).at(-1) ?? []
}

/** What would bring each spell level up to the usual number for this class. */
function lacking(campaign: Campaign, held: readonly string[], calling: Calling): string[] {
  const hasBook = calling.castsFrom === 'spellbook'
  const free = hasBook ? [FIRST_SPELL] : []
  const chosen = held.filter((spell) => !hasName(free, spell))
  const picked = (hasBook ? picksBySpellLevel(calling) : knownBySpellLevel(calling)).flatMap(
    (usual, level) => {
      // The campaign may have moved a spell to another level.
      const isOfLevel = (spell: string): boolean => findSpell(campaign, spell)?.levels[calling.list] === level
      const room = Math.max(0, usual - chosen.filter(isOfLevel).length)
      const favourites = FAVOURITES[calling.list]?.[level] ?? []
      return favourites.filter((spell) => isOfLevel(spell) && !hasName(held, spell)).slice(0, room)
    },
  )
  return [...free.filter((spell) => !hasName(held, spell)), ...picked]
}

/** The spells that a typical caster of these classes and levels would have, and this one has room for. */
export function typicalSpellsFor(campaign: Campaign, caster: ManaCharacter): string[] {
  const added: string[] = []
  for (const calling of callingsOf(campaign.rules.mana, caster))
    if (calling.castsFrom !== 'list')
      added.push(...lacking(campaign, [...caster.magic.spells, ...added], calling))
  return added
}

function whyNone(campaign: Campaign, caster: ManaCharacter): Refusal {
  const callings = callingsOf(campaign.rules.mana, caster)
  const choosers = callings.filter(({ castsFrom }) => castsFrom !== 'list')
  const lists = (some: readonly Calling[]): string => allOf(some.map(({ list }) => list))
  if (callings.length === 0) return refuse('noBook', `${caster.name} has no class that casts spells.`)
  if (choosers.length === 0)
    return refuse(
      'noBook',
      `${caster.name} needs none, and can already cast the whole ${lists(callings)} list.`,
    )
  if (choosers.every(({ list }) => !FAVOURITES[list]))
    return refuse('noTypical', `Manaboard has no typical choice from the ${lists(choosers)} list.`)
  return refuse('unchanged', `${caster.name} already has as many spells as is typical.`)
}

/** For an NPC who is needed at once. A wizard's free picks are spent on them. */
export const giveTypicalSpells = manaCommand({}, (table, caster) => {
  const spells = typicalSpellsFor(table.campaign, caster)
  if (spells.length === 0) return whyNone(table.campaign, caster)
  caster.magic.spells.push(...spells)
  caster.magic.picks = []
  tell(table, { type: 'typicalSpells', who: person(caster), spells })
  return undefined
})
