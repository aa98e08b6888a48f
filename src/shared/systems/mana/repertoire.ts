import { hasName } from '../../base/names'
import { perPart } from '../../base/plain'
import type { Campaign } from '../../engine/campaign'
import { allSpells, lowestLevel, shippedSpell, spellKey } from '../../world/spells/catalogue'
import type { Spell } from '../../world/spells/model'
import { callingsOf, castingCheck, type Calling } from './classes'
import type { ManaCharacter } from './model'

/** One class's way to a spell. */
export interface Access {
  calling: Calling
  level: number
  /** False if it is on the class's list but not in the book or among the spells known. */
  has: boolean
}

function levelFor(caster: ManaCharacter, calling: Calling, spell: Spell): number | undefined {
  const domains = calling.domains
    ? spell.domains.filter(({ name }) => hasName(caster.magic.domains, name))
    : []
  const level = Math.min(spell.levels[calling.list] ?? Infinity, ...domains.map((domain) => domain.level))
  return level === Infinity ? undefined : level
}

const keyOf = perPart(({ name }: Spell) => spellKey(name))

const shippedLevels = perPart(({ name }: Spell) => shippedSpell(name)?.levels)

/** A wizard's book opens with every level-0 spell of the base game. */
const comesWithBook = (calling: Calling, spell: Spell): boolean =>
  calling.castsFrom === 'spellbook' && shippedLevels(spell)?.[calling.list] === 0

/** Gives, for any spell, the caster's best way to it: one they have, the cheapest, then the surest. */
export function accessFor(campaign: Campaign, caster: ManaCharacter): (spell: Spell) => Access | undefined {
  const callings = bestCallings(campaign, caster)
  const written = new Set(caster.magic.spells.map(spellKey))
  const keeper = callings.find(({ castsFrom }) => castsFrom !== 'list')
  return (spell) => {
    const isWritten = written.has(keyOf(spell))
    const [best] = callings
      .flatMap((calling): Access[] => {
        const level = levelFor(caster, calling, spell)
        const has = calling.castsFrom === 'list' || isWritten || comesWithBook(calling, spell)
        return level === undefined ? [] : [{ calling, level, has }]
      })
      .sort((a, b) => Number(b.has) - Number(a.has) || a.level - b.level)
    // What the GM has written in a book counts, even if it is from another class's list.
    const level = isWritten && !best ? lowestLevel(spell) : undefined
    return keeper && level !== undefined ? { calling: keeper, level, has: true } : best
  }
}

/** The caster's classes, surest casting check first. */
export function bestCallings(campaign: Campaign, caster: ManaCharacter): Calling[] {
  const rules = campaign.rules.mana
  const check = (calling: Calling): number => castingCheck(rules, caster, calling).value
  return callingsOf(rules, caster).toSorted((a, b) => check(b) - check(a) || b.casterLevel - a.casterLevel)
}

const listsWithCantrips = perPart(
  (spells: Campaign['spells']) =>
    new Set(
      allSpells({ spells }).flatMap(({ levels }) =>
        Object.entries(levels).flatMap(([list, level]) => (level === 0 ? list : [])),
      ),
    ),
)

/** Where the caster's spells begin: a paladin's list and a ranger's have no level 0. */
export function lowestLevelFor(campaign: Campaign, caster: ManaCharacter): 0 | 1 {
  const lists = listsWithCantrips(campaign.spells)
  return callingsOf(campaign.rules.mana, caster).some(({ list }) => lists.has(list)) ? 0 : 1
}

/** Every spell the caster has, by level and then name. */
export function repertoire(campaign: Campaign, caster: ManaCharacter): { spell: Spell; level: number }[] {
  const accessTo = accessFor(campaign, caster)
  return allSpells(campaign)
    .flatMap((spell) => {
      const access = accessTo(spell)
      return access?.has ? [{ spell, level: access.level }] : []
    })
    .sort((a, b) => a.level - b.level || a.spell.name.localeCompare(b.spell.name))
}
