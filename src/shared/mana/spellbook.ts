import { name } from '../campaign/fields'
import type { Campaign } from '../campaign/model'
import { isRefusal, objection, refuse, type Refusal } from '../campaign/refusal'
import { tell, upheld } from '../campaign/table'
import { total } from '../explained'
import { person } from '../log/person'
import { distinctNames, hasName } from '../names'
import { unknownSpell } from '../spells/casting'
import { findSpell } from '../spells/catalogue'
import type { Spell } from '../spells/model'
import { callingsOf, type Calling } from './classes'
import { manaCommand } from './command'
import type { ManaCharacter, ManaMagic } from './model'
import { accessFor } from './repertoire'

export const bookCalling = (campaign: Campaign, character: ManaCharacter): Calling | undefined =>
  callingsOf(campaign.rules.mana, character).find(({ castsFrom }) => castsFrom === 'spellbook')

const levelPicks = (): ManaMagic['picks'][number] => ({ left: 2, cap: null })

/** A new wizard has Identify and is owed four 1st-level spells, and two more for each later level. */
export function openSpellbook(campaign: Campaign, character: ManaCharacter): void {
  const calling = bookCalling(campaign, character)
  if (!calling) return
  character.magic.spells = distinctNames([...character.magic.spells, 'Identify'])
  character.magic.studiedAt = campaign.clock
  character.magic.picks = [
    { left: 4, cap: 1 },
    ...Array.from({ length: calling.castingLevels - 1 }, levelPicks),
  ]
}

/** One above the highest level in the book. */
function nextCap(campaign: Campaign, wizard: ManaCharacter, { list }: Calling): number {
  return (
    1 + Math.max(0, ...wizard.magic.spells.map((written) => findSpell(campaign, written)?.levels[list] ?? 0))
  )
}

/** The free spells owed to a wizard, and the highest level that the next may be. */
export function picksOwed(
  campaign: Campaign,
  wizard: ManaCharacter,
): { left: number; cap: number } | undefined {
  const calling = bookCalling(campaign, wizard)
  const [batch] = wizard.magic.picks
  if (!calling || !batch) return undefined
  return {
    left: total(wizard.magic.picks.map(({ left }) => left)),
    cap: batch.cap ?? nextCap(campaign, wizard, calling),
  }
}

export function grantLevelPicks(campaign: Campaign, wizard: ManaCharacter, calling: Calling): void {
  const { picks } = wizard.magic
  picks.push({ ...levelPicks(), cap: picks.length === 0 ? nextCap(campaign, wizard, calling) : null })
}

/** A spell that the character might add to a book or to the spells known. */
export function newSpellFor(campaign: Campaign, learner: ManaCharacter, typed: string): Spell | Refusal {
  const spell = findSpell(campaign, typed)
  if (!spell) return unknownSpell(campaign, typed, learner.magic.spells)
  const access = accessFor(campaign, learner)(spell)
  const needless = access?.has && (access.calling.castsFrom !== 'list' || !bookCalling(campaign, learner))
  return needless || hasName(learner.magic.spells, spell.name)
    ? refuse('known', `${learner.name} already has ${spell.name}.`)
    : spell
}

export const offList = ({ name }: Calling, spell: Spell): Refusal =>
  objection('offList', `${spell.name} is not a ${name.toLowerCase()} spell.`)

function takePick(campaign: Campaign, wizard: ManaCharacter, level: number): Refusal | undefined {
  const owed = picksOwed(campaign, wizard)
  const [batch] = wizard.magic.picks
  if (!owed || !batch) return objection('noPicks', `${wizard.name} is owed no free spell: it must be copied.`)
  Object.assign(batch, { left: batch.left - 1, cap: owed.cap })
  if (batch.left === 0) wizard.magic.picks.shift()
  return level > owed.cap
    ? objection('overCap', `${wizard.name}’s free spells go up to level ${owed.cap}.`)
    : undefined
}

export const learn = manaCommand({ spell: name }, (table, learner, asked) => {
  const { campaign } = table
  const spell = newSpellFor(campaign, learner, asked.spell)
  if (isRefusal(spell)) return spell
  const callings = callingsOf(campaign.rules.mana, learner).filter(({ castsFrom }) => castsFrom !== 'list')
  const listed = callings.filter(({ list }) => spell.levels[list] !== undefined)
  // Spells known cost nothing, so they come before a wizard's picks.
  const calling = listed.find(({ castsFrom }) => castsFrom === 'known') ?? listed[0] ?? callings[0]
  if (!calling) return refuse('noBook', `${learner.name} keeps no spellbook or list of spells known.`)
  const level = spell.levels[calling.list]
  const halt = upheld(table, [
    level === undefined && offList(calling, spell),
    calling.castsFrom === 'spellbook' && takePick(campaign, learner, level ?? 0),
  ])
  if (halt) return halt
  learner.magic.spells.push(spell.name)
  tell(table, {
    type: 'learned',
    who: person(learner),
    spell: spell.name,
    picksLeft: picksOwed(campaign, learner)?.left ?? 0,
  })
  return undefined
})
