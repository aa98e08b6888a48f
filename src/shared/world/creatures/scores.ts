import { modifier } from '../../base/d20'
import { atLeast, sumOf, type Explained, type Part } from '../../base/explained'
import { perPart } from '../../base/plain'
import type { Character } from '../../engine/campaign'
import { ABILITIES, type Ability } from './abilities'
import { combined, modifiersOfCondition, type Condition } from './conditions'
import { isCharacter, type Creature, type Influence } from './model'
import { stacked, type Modifier, type Sourced } from './modifiers'

/** What bears on a creature, and what that makes of its six scores. */

const NONE: readonly never[] = []

const from = (source: string, all: readonly Modifier[] = NONE): Sourced[] =>
  all.map((one) => ({ ...one, source }))

/** What a creature's influences come to. */
interface Bearing {
  imposed: readonly Condition[]
  modifiers: readonly Sourced[]
  /** What worn items add to each score. */
  worn: Partial<Record<Ability, number>>
  /** Whether any of it could lay someone low. */
  mayFell: boolean
}

const bearingFrom = perPart((influences: readonly Influence[]): Bearing => {
  const imposed = combined(influences.flatMap(({ conditions = [] }) => conditions))
  const modifiers = [
    ...influences.flatMap((one) => from(one.name, one.modifiers)),
    ...imposed.flatMap((one) => from(one, modifiersOfCondition(one))),
  ]
  const ofItems = influences.flatMap((one) => (one.worn ? from(one.name, one.modifiers) : []))
  const worn: Bearing['worn'] = {}
  for (const ability of ABILITIES)
    worn[ability] = sumOf(stacked(ofItems.filter(({ stat }) => stat === ability))).value
  const lowersAScore = modifiers.some(({ amount, stat }) => amount < 0 && stat in worn)
  return { imposed, modifiers, worn, mayFell: imposed.length > 0 || lowersAScore }
})

const NO_BEARING: Bearing = { imposed: NONE, modifiers: NONE, worn: {}, mayFell: false }

export const bearingOn = ({ influences }: Creature): Bearing =>
  influences ? bearingFrom(influences) : NO_BEARING

/** The conditions that effects have put on it, with fear and fatigue added up. */
export const imposedOn = (creature: Creature): readonly Condition[] => bearingOn(creature).imposed

export const negativeLevelsOf = ({ negativeLevels }: Creature): number => negativeLevels?.length ?? 0

const DRAINED_STATS = ['attack', 'saves', 'skills', 'caster level']

/** Every modifier on a creature that is to one of these stats, whatever carries it. */
export function modifiersOn(creature: Creature, stats: readonly string[]): readonly Sourced[] {
  const levels = negativeLevelsOf(creature)
  const { modifiers } = bearingOn(creature)
  const all =
    levels > 0
      ? [...modifiers, ...DRAINED_STATS.map((stat) => ({ amount: -levels, stat, source: 'negative levels' }))]
      : modifiers
  return all.filter(({ stat }) => stats.includes(stat))
}

/** What lasts: worn items and drain. Only these change a pool. */
export const lastingChange = (creature: Creature, ability: Ability): number =>
  (bearingOn(creature).worn[ability] ?? 0) - (creature.drain?.[ability] ?? 0)

/** A character's score as it stands over the weeks. */
export function lastingScore(character: Character, ability: 'con' | 'int' | 'wis' | 'cha'): number {
  const onSheet = character[ability]
  if (!character.influences && !character.drain) return onSheet
  return Math.max(Math.min(0, onSheet), onSheet + lastingChange(character, ability))
}

/** All that moves a score from what the sheet says. */
export function changesTo(creature: Creature, ability: Ability): Part[] {
  const harm: Part[] = [
    [ability === 'con' ? -creature.conDamage : 0, 'channeling damage'],
    [-(creature.abilityDamage?.[ability] ?? 0), 'damage'],
    [-(creature.drain?.[ability] ?? 0), 'drain'],
  ]
  return [...stacked(modifiersOn(creature, [ability])), ...harm.filter(([points]) => points !== 0)]
}

/** Null if it is unknown, or one that the creature does not have. Being held or helpless is left to `stats.ts`. */
export function changedScore(creature: Creature, ability: Ability): Explained | null {
  const onSheet = creature[ability]
  if (onSheet === undefined || onSheet === null) return null
  return atLeast(Math.min(0, onSheet), sumOf([[onSheet, 'on the sheet'], ...changesTo(creature, ability)]))
}

/** How far the modifier has moved from the one in the sheet's totals. Of an unknown score, each 2 points move it by 1. */
export function modifierShift(creature: Creature, ability: Ability): number {
  const onSheet = creature[ability]
  if (onSheet === null) return 0
  const change = sumOf(changesTo(creature, ability)).value
  if (change === 0) return 0
  if (onSheet === undefined) return Math.trunc(change / 2) + 0
  return modifier(Math.max(0, onSheet + change)) - modifier(onSheet)
}

/** No character of the base game has less. A lower one is on Fudge's ladder, where 0 is ordinary. */
const LEAST_D20_INT = 3

/** Whether harm or a curse has brought a score to 0. */
export function isSpent(creature: Creature, ability: Ability): boolean {
  const onSheet = creature[ability] ?? 0
  if (ability === 'int' && isCharacter(creature) && onSheet < LEAST_D20_INT) return false
  return onSheet > 0 && onSheet + sumOf(changesTo(creature, ability)).value <= 0
}

/** As the sheet has them: with nothing on them, and no harm to a score. */
export const bare = <C extends Creature>(creature: C): C => ({
  ...creature,
  influences: undefined,
  conDamage: 0,
  abilityDamage: undefined,
  drain: undefined,
  negativeLevels: undefined,
})
