import { modifier } from '../../base/d20'
import { atLeast, sumOf, type Explained, type Part } from '../../base/explained'
import { plain } from '../../base/plain'
import type { Character } from '../../engine/campaign'
import type { Ability } from './abilities'
import { combined, modifiersOfCondition, type Condition } from './conditions'
import { isCharacter, type Creature } from './model'
import { stacked, type Modifier, type Sourced } from './modifiers'

/** What bears on a creature, and what that makes of its six scores. */

const NONE: readonly never[] = []

/** The conditions that effects have put on it, with fear and fatigue added up. */
export function imposedOn({ influences }: Creature): readonly Condition[] {
  const imposing = plain(influences)?.filter(({ conditions }) => conditions) ?? NONE
  return imposing.length > 0 ? combined(imposing.flatMap(({ conditions = [] }) => conditions)) : NONE
}

export const negativeLevelsOf = ({ negativeLevels }: Creature): number => negativeLevels?.length ?? 0

const DRAINED_STATS = ['attack', 'saves', 'skills', 'caster level']

const from = (source: string, all: readonly Modifier[] = NONE, stats: readonly string[]): Sourced[] =>
  all.filter(({ stat }) => stats.includes(stat)).map((one) => ({ ...one, source }))

/** Every modifier on a creature that is to one of these stats, whatever carries it. */
export function modifiersOn(creature: Creature, stats: readonly string[]): readonly Sourced[] {
  // Far quicker to read than the draft.
  const influences = plain(creature.influences)
  const levels = negativeLevelsOf(creature)
  if (!influences && levels === 0) return NONE
  const drained = levels > 0 ? DRAINED_STATS.map((stat) => ({ amount: -levels, stat })) : NONE
  const found: Sourced[] = []
  for (const { name, modifiers } of influences ?? NONE) found.push(...from(name, modifiers, stats))
  for (const one of imposedOn(creature)) found.push(...from(one, modifiersOfCondition(one), stats))
  return [...found, ...from('negative levels', drained, stats)]
}

/** What lasts: worn items and drain. Only these change a pool. */
export function lastingChange({ influences, drain }: Creature, ability: Ability): number {
  const worn = (plain(influences) ?? NONE).flatMap(({ name, modifiers, worn: isWorn }) =>
    isWorn ? from(name, modifiers, [ability]) : [],
  )
  return sumOf(stacked(worn)).value - (drain?.[ability] ?? 0)
}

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
