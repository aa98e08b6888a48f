import { z } from 'zod'
import { name, whole } from '../../base/fields'
import { repeatedName } from '../../base/names'
import { spellList } from '../../world/spells/model'

const ability = z.enum(['int', 'wis', 'cha'])

export const casterClass = z.object({
  name,
  ability,
  dice: whole('The number of dice', 1, 20),
  sides: whole('A die’s sides', 2, 100),
  fromLevel: whole('The first casting level', 1, 20),
  halfCasterLevel: z.boolean(),
  skill: name,
  skillAbility: ability,
  list: spellList,
  castsFrom: z.enum(['spellbook', 'known', 'list']),
  arcane: z.boolean(),
  domains: z.boolean(),
  /** In a draft that renames it, the name in force. Adopting the draft moves its members over. */
  formerly: name.optional(),
})
export type CasterClass = z.output<typeof casterClass>

const metamagicFeat = z.object({ name, levels: whole('A feat’s extra levels', 0, 20) })

const byLevel = (label: string, low: number, high: number): z.ZodType<number[], number[]> =>
  z
    .array(whole(label, low, high))
    .length(10, 'Give one figure for each level from 0 to 9.')
    .refine(
      (row) => row.every((value, level) => value >= (row[level - 1] ?? low)),
      `${label} cannot fall as the level rises.`,
    )

const namedOnce = <T extends z.ZodType<{ name: string }>>(item: T, what: string): z.ZodArray<T> =>
  z
    .array(item)
    .max(100, `A campaign holds at most 100 ${what}.`)
    .refine((all) => !repeatedName(all.map((one) => one.name)), `Two ${what} have the same name.`)

const rate = whole('Mana an hour', 0, 1000)

export const manaRules = z.object({
  rates: z.object({ sleep: rate, light: rate, heavy: rate }),
  recovery: z.enum(['flat', 'scaled']),
  abilityTerm: z.enum(['modifier', 'score', 'withCon']),
  domainMana: z.enum(['sum', 'latest']),
  checkAbility: z.enum(['skill', 'pool']),
  sittingHours: whole('The longest sitting, in hours,', 2, 20_000),
  gems: z.enum(['forLife', 'refillable']),
  adderChanneling: z.enum(['noMana', 'usualCost']),
  dcs: byLevel('A DC', 0, 200),
  costs: byLevel('A cost', 0, 10_000),
  classes: namedOnce(casterClass, 'classes'),
  metamagic: namedOnce(metamagicFeat, 'metamagic feats'),
})
export type ManaRules = z.output<typeof manaRules>

const FULL = { dice: 2, sides: 4, fromLevel: 1, halfCasterLevel: false, domains: false }
const HALF = { ...FULL, dice: 1, fromLevel: 4, halfCasterLevel: true }
const DIVINE = { ability: 'wis', castsFrom: 'list', arcane: false } as const
const SPELLCRAFT = { skill: 'Spellcraft', skillAbility: 'int', list: 'wizard', arcane: true } as const
const PERFORM = { skill: 'Perform', skillAbility: 'cha', list: 'bard', arcane: true } as const
const RELIGION = { skill: 'Knowledge: religion', skillAbility: 'int' } as const
const WILDERNESS = { skill: 'Wilderness Lore', skillAbility: 'wis' } as const

/** Where a class of the GM's own starts from. */
export const NEW_CLASS: CasterClass = { name: '', ...FULL, ...SPELLCRAFT, ability: 'int', castsFrom: 'known' }

export const AUTHORS_MANA_RULES: ManaRules = {
  rates: { sleep: 10, light: 5, heavy: 2 },
  recovery: 'flat',
  abilityTerm: 'modifier',
  domainMana: 'sum',
  checkAbility: 'skill',
  sittingHours: 24,
  gems: 'forLife',
  adderChanneling: 'noMana',
  dcs: [8, 10, 13, 16, 19, 22, 25, 28, 31, 34],
  // 45 breaks the pattern, but it is the author's figure.
  costs: [2, 4, 7, 11, 16, 22, 29, 37, 45, 54],
  classes: [
    { name: 'Wizard', ...FULL, ...SPELLCRAFT, ability: 'int', castsFrom: 'spellbook' },
    { name: 'Bard', ...FULL, ...PERFORM, ability: 'cha', castsFrom: 'known' },
    { name: 'Cleric', ...FULL, ...DIVINE, ...RELIGION, list: 'cleric', domains: true },
    { name: 'Druid', ...FULL, ...DIVINE, ...WILDERNESS, list: 'druid' },
    { name: 'Paladin', ...HALF, ...DIVINE, ...RELIGION, list: 'paladin' },
    { name: 'Ranger', ...HALF, ...DIVINE, ...WILDERNESS, list: 'ranger' },
    { name: 'Sorcerer', ...FULL, ...SPELLCRAFT, ability: 'cha', castsFrom: 'known' },
  ],
  metamagic: [
    { name: 'Empower', levels: 2 },
    { name: 'Enlarge', levels: 1 },
    { name: 'Extend', levels: 1 },
    { name: 'Maximize', levels: 3 },
    { name: 'Quicken', levels: 4 },
    { name: 'Silent', levels: 1 },
    { name: 'Still', levels: 1 },
    { name: 'Widen', levels: 3 },
  ],
}

/** Past level 9 the DC gains 3 a level. */
export const dcOf = (rules: ManaRules, level: number): number =>
  rules.dcs[level] ?? dcOf(rules, level - 1) + 3

/** Past level 9 the cost gains the new level. */
export const costOf = (rules: ManaRules, level: number): number =>
  rules.costs[level] ?? costOf(rules, level - 1) + level
