import { sumOf } from '../../base/explained'
import { withoutBlanks } from '../../base/objects'
import { DAY } from '../../base/units'
import { count } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import type { Gauge } from '../../kernel/system'
import { tell, type Table } from '../../kernel/table'
import { ABILITIES, ABILITY_NAMES, pointsWords, type Ability } from '../creatures/abilities'
import { hitPointsOf, nonlethalOf } from '../creatures/body'
import type { Affliction } from '../creatures/harms'
import type { Creature } from '../creatures/model'
import { changedScore, changesTo, isSpent, negativeLevelsOf } from '../creatures/scores'
import { scoreOf, statOf } from '../creatures/stats'

/** Harm to scores and levels, and its cures. */

/** Sets the points lost from one score. A row keeps no zeroes. */
export function setLost(
  creature: Creature,
  how: 'abilityDamage' | 'drain',
  ability: Ability,
  points: number,
): void {
  const lost = { ...creature[how], [ability]: points }
  if (points === 0) delete lost[ability]
  if (Object.keys(lost).length > 0) creature[how] = lost
  else delete creature[how]
}

const MOST_LOST = 100

const lostOf = ({ abilityDamage, drain }: Creature, ability: Ability): number =>
  (abilityDamage?.[ability] ?? 0) + (drain?.[ability] ?? 0)

/** A score loses no more than it has. One that is not known may lose up to the limit. */
function bearable(creature: Creature, ability: Ability, points: number): number {
  const left = changedScore(creature, ability)?.value ?? MOST_LOST - lostOf(creature, ability)
  return Math.min(points, Math.max(0, left))
}

export function hpFigures(creature: Creature): Gauge | null {
  const hp = hitPointsOf(creature)
  return hp && { current: hp.current, max: hp.max.value }
}

export function damageByChanneling(table: Table, character: Character, amount: number): void {
  character.conDamage = Math.min(MOST_LOST, character.conDamage + bearable(character, 'con', amount))
  character.stable = false
  tell(table, {
    type: 'conDamaged',
    who: person(character),
    amount,
    con: scoreOf(character, 'con').value,
    fortitude: statOf(character, 'fortitude').value,
    hp: hpFigures(character),
  })
}

export function weaken(
  table: Table,
  creature: Creature,
  how: 'abilityDamage' | 'drain',
  ability: Ability,
  amount: number,
): void {
  setLost(creature, how, ability, (creature[how]?.[ability] ?? 0) + bearable(creature, ability, amount))
  if (ability === 'con') creature.stable = false
  const score = changedScore(creature, ability)?.value ?? null
  const hp = ability === 'con' ? hpFigures(creature) : null
  tell(table, {
    type: 'weakened',
    who: person(creature),
    ability,
    amount,
    drained: how === 'drain',
    score,
    hp,
  })
}

/** When the save against a negative level gained now is due. */
export const levelSaveTime = ({ clock }: Campaign): number => clock + DAY

/** Those that they have keep their times. */
export function setNegativeLevels(campaign: Campaign, creature: Creature, levels: number): void {
  const had = creature.negativeLevels ?? []
  const all = Array.from({ length: Math.min(levels, MOST_LOST) }, (_, index) =>
    index < had.length ? (had[index] ?? null) : levelSaveTime(campaign),
  )
  if (all.length > 0) creature.negativeLevels = all
  else delete creature.negativeLevels
}

export function drainLevels(table: Table, creature: Creature, amount: number): void {
  setNegativeLevels(table.campaign, creature, negativeLevelsOf(creature) + amount)
  creature.stable = false
  tell(table, {
    type: 'levelsDrained',
    who: person(creature),
    amount,
    levels: negativeLevelsOf(creature),
    hp: hpFigures(creature),
  })
}

export function restore(table: Table, creature: Creature, cured: readonly Affliction[]): void {
  const has = (one: Affliction): boolean => cured.includes(one)
  const amount = has('channeling') ? creature.conDamage : 0
  const levels = has('levels') ? negativeLevelsOf(creature) : 0
  const also = [
    ...(has('ability damage') ? pointsWords(creature.abilityDamage).map((points) => `${points} damage`) : []),
    ...(has('drain') ? pointsWords(creature.drain).map((points) => `${points} drain`) : []),
    ...(levels > 0 ? [count(levels, 'negative level')] : []),
    ...(has('nonlethal') && creature.nonlethal ? [`${nonlethalOf(creature)} nonlethal damage`] : []),
  ]
  if (amount === 0 && also.length === 0) return
  creature.conDamage -= amount
  if (has('ability damage')) delete creature.abilityDamage
  if (has('drain')) delete creature.drain
  if (has('levels')) delete creature.negativeLevels
  if (has('nonlethal')) delete creature.nonlethal
  creature.stable = true
  tell(table, { type: 'restored', who: person(creature), amount, ...withoutBlanks({ also }) })
}

/** Cures so much damage to the score that has lost most. Channeling damage is beyond it. */
export function mendAbility(table: Table, creature: Creature, most: number): void {
  const lost = (one: Ability): number => creature.abilityDamage?.[one] ?? 0
  const [worst = 'con'] = ABILITIES.toSorted((a, b) => lost(b) - lost(a))
  const points = Math.min(most, lost(worst))
  if (points === 0) return
  setLost(creature, 'abilityDamage', worst, lost(worst) - points)
  tell(table, {
    type: 'restored',
    who: person(creature),
    amount: 0,
    also: [`${points} ${ABILITY_NAMES[worst]} damage`],
  })
}

/** Gives back just enough of a score that harm has brought to 0, the least lasting harm first. */
export function bringToOne(creature: Creature, ability: Ability): void {
  const short = (): number =>
    isSpent(creature, ability) ? 1 - (creature[ability] ?? 0) - sumOf(changesTo(creature, ability)).value : 0
  const less = (points = 0): number => Math.max(0, points - short())
  setLost(creature, 'abilityDamage', ability, less(creature.abilityDamage?.[ability]))
  if (ability === 'con') creature.conDamage = less(creature.conDamage)
  setLost(creature, 'drain', ability, less(creature.drain?.[ability]))
}

/** Both kinds together. */
export const conDamageOf = (creature: Creature): number =>
  creature.conDamage + (creature.abilityDamage?.con ?? 0)

/** For a row or a handout: "3 Con damage", "1 negative level". */
export function harmWords(creature: Creature): string[] {
  const levels = negativeLevelsOf(creature)
  return [
    ...pointsWords({ ...creature.abilityDamage, con: conDamageOf(creature) }).map(
      (points) => `${points} damage`,
    ),
    ...pointsWords(creature.drain).map((points) => `${points} drain`),
    ...(levels > 0 ? [count(levels, 'negative level')] : []),
    ...(creature.nonlethal ? [`${nonlethalOf(creature)} nonlethal`] : []),
    ...(creature.temporary ? [`${creature.temporary.hp} temporary hp`] : []),
  ]
}
