import { modifier } from '../../base/d20'
import { sumOf, type Explained } from '../../base/explained'
import type { Character } from '../../engine/campaign'
import type { ABILITY_NAMES } from './model'

/** The one place where a figure on a sheet becomes the figure in force. No rule reads a raw score. */

export type Ability = keyof typeof ABILITY_NAMES

/** The totals that rest on an ability. */
const ABILITY_OF = { fortitude: 'con', concentration: 'con', initiative: null } as const

type Total = keyof typeof ABILITY_OF

/** A score as it stands over the weeks, which is what pools and a new level's gains rest on. */
export const lastingScore = (character: Character, ability: Ability): number => character[ability]

export const scoreOf = (character: Character, ability: Ability): Explained =>
  sumOf([
    [lastingScore(character, ability), 'unhurt'],
    [ability === 'con' ? -character.conDamage : 0, 'Con damage'],
  ])

export const modifierOf = (character: Character, ability: Ability): number =>
  modifier(scoreOf(character, ability).value)

/** How far an ability's modifier stands from the one that the sheet's totals were added up with. */
export const modifierShift = (character: Character, ability: Ability): number =>
  modifierOf(character, ability) - modifier(character[ability])

/** A total in force, from what the sheet says of it. */
export function totalOf(character: Character, total: Total, onSheet: number): Explained {
  const ability = ABILITY_OF[total]
  return sumOf([
    [onSheet, 'on the sheet'],
    [ability ? modifierShift(character, ability) : 0, 'for Con damage'],
  ])
}

export const statOf = (character: Character, stat: 'fortitude' | 'initiative'): Explained =>
  totalOf(character, stat, character[stat])
