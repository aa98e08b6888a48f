import { z } from 'zod'
import { whole } from '../../base/fields'
import type { Sheet } from '../../engine/sheets/sheet'

export const ABILITY_NAMES = {
  str: 'Str',
  dex: 'Dex',
  con: 'Con',
  int: 'Int',
  wis: 'Wis',
  cha: 'Cha',
} as const
export type Ability = keyof typeof ABILITY_NAMES
export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const satisfies Ability[]

export const ability = z.enum(ABILITIES, 'The ability must be Str, Dex, Con, Int, Wis or Cha.')

/** Points lost from each score. */
export const byAbility = z.partialRecord(ability, whole('The points lost', 1, 1000))
export type ByAbility = z.output<typeof byAbility>

/** "4 Int", "2 Con" */
export const pointsWords = (points: ByAbility = {}): string[] =>
  ABILITIES.flatMap((one) => (points[one] ? [`${points[one]} ${ABILITY_NAMES[one]}`] : []))

/** Every character has these, but they mean nothing outside a d20 game. */
export const NO_D20_FIELDS: Sheet = {
  wis: undefined,
  cha: undefined,
  con: undefined,
  fortitude: undefined,
  conDamage: undefined,
}
