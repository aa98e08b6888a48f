import { sumOf, total, type Explained } from '../../base/explained'
import { objection, type Refusal } from '../../base/refusal'
import { perPart } from '../../base/plain'
import { count, signed } from '../../base/words'
import type { Character } from '../../engine/campaign'
import { ABILITIES } from './abilities'
import { CONDITION_RULES, withImplied, type Condition } from './conditions'
import { defencesOf } from './immunities'
import { isCharacter, type Creature, type Foe } from './model'
import { bearingOn, imposedOn, isSpent, modifierShift, negativeLevelsOf } from './scores'

/** Hit points, and the states that follow from them. */

export type Status = 'ok' | 'unconscious' | 'dead'

export const DEAD_AT = -10
const HP_A_NEGATIVE_LEVEL = 5

export const levelOf = ({ classes }: Pick<Character, 'classes'>): number =>
  Math.max(1, total(classes.map(({ level }) => level)))

/** Undefined for a plain foe. */
export const hitDiceOf = (creature: Creature): number | undefined =>
  isCharacter(creature) ? levelOf(creature) : creature.hitDice

/** A foe with no sheet is out of the fight at 0. Anyone else lies dying. */
export const dropsAtZero = (creature: Creature): creature is Foe => !isCharacter(creature) && !creature.ally

export interface HitPoints {
  current: number
  max: Explained
}

/** Null for someone whose hit points are not kept. Current ones follow the maximum, down and up. */
export function hitPointsOf(creature: Creature): HitPoints | null {
  const { maxHp, wounds } = creature
  if (maxHp === null) return null
  const dice = hitDiceOf(creature) ?? 1
  const shift = modifierShift(creature, 'con')
  const forCon = Math.max(shift * dice, Math.min(0, dice - maxHp)) + 0
  const levels = negativeLevelsOf(creature)
  const max = sumOf([
    [maxHp, 'unhurt'],
    [forCon, `for Con (${signed(shift)} a level${shift < 0 ? ', leaving at least 1 a level' : ''})`],
    [0 - HP_A_NEGATIVE_LEVEL * levels, `for ${count(levels, 'negative level')}`],
  ])
  const current = max.value - wounds
  const stopsAtZero = current < 0 && dropsAtZero(creature) && !defencesOf(creature).regeneration
  return { current: stopsAtZero ? 0 : current, max }
}

export const hpLeft = (creature: Creature): number | null => hitPointsOf(creature)?.current ?? null

export const nonlethalOf = ({ nonlethal }: Creature): number => nonlethal?.points ?? 0

/** What most creatures are most of the time, which is quick to tell. */
const isUntouched = (one: Creature): boolean =>
  one.wounds === 0 &&
  one.conDamage === 0 &&
  !(one.abilityDamage ?? one.drain ?? one.negativeLevels ?? one.nonlethal) &&
  !bearingOn(one).mayFell

/** Only the wounds that will not regenerate can kill. */
function isWoundedToDeath(creature: Creature, hp: HitPoints | null): boolean {
  if (!hp || hp.current > DEAD_AT || dropsAtZero(creature)) return false
  return !defencesOf(creature).regeneration || hp.max.value - (creature.burns ?? 0) <= DEAD_AT
}

const harmedStatus = perPart((creature: Creature): Status => {
  const points = hitPointsOf(creature)
  const hp = points?.current ?? null
  if (isSpent(creature, 'con') || negativeLevelsOf(creature) >= (hitDiceOf(creature) ?? Infinity))
    return 'dead'
  if (isWoundedToDeath(creature, points)) return 'dead'
  const isOut = hp !== null && (hp < nonlethalOf(creature) || (hp === 0 && dropsAtZero(creature)))
  return isOut || withImplied(imposedOn(creature)).includes('unconscious') ? 'unconscious' : 'ok'
})

/** A foe that has dropped counts as unconscious: healing brings it up again. */
export function statusOf(creature: Creature): Status {
  if (creature.slain) return 'dead'
  const status = isUntouched(creature) ? 'ok' : harmedStatus(creature)
  const isFelled = isCharacter(creature) ? creature.outUntil !== null : creature.down
  return status === 'ok' && isFelled ? 'unconscious' : status
}

export const isBelowZero = (creature: Creature): boolean => (hpLeft(creature) ?? 0) < 0

export const isDying = (creature: Creature): boolean =>
  statusOf(creature) === 'unconscious' && isBelowZero(creature) && !creature.stable && !dropsAtZero(creature)

/** A foe who has been killed or cut down, and will not get up unaided. */
export function isSlainFoe(creature: Creature): boolean {
  if (isCharacter(creature)) return false
  if (statusOf(creature) === 'dead') return true
  const hasDropped = dropsAtZero(creature) && (creature.down || hpLeft(creature) === 0)
  return hasDropped && !defencesOf(creature).regeneration
}

export const isDisabled = (creature: Creature): boolean =>
  statusOf(creature) === 'ok' && hpLeft(creature) === 0

/** Those imposed, and helplessness from a score of 0. */
export function conditionsOf(creature: Creature): readonly Condition[] {
  const imposed = imposedOn(creature)
  if (isUntouched(creature)) return imposed
  const isHelpless =
    !imposed.includes('helpless') && ABILITIES.some((one) => one !== 'con' && isSpent(creature, one))
  return isHelpless ? [...imposed, 'helpless'] : imposed
}

function stateOfBody(creature: Creature): string[] {
  const status = statusOf(creature)
  if (status === 'dead') return ['dead']
  if (status === 'unconscious' && dropsAtZero(creature))
    return imposedOn(creature).includes('unconscious') ? [] : ['down']
  if (status === 'unconscious' && isBelowZero(creature)) return [creature.stable ? 'stable' : 'dying']
  if (status === 'unconscious') return ['unconscious']
  if (isDisabled(creature)) return ['disabled']
  return creature.nonlethal && nonlethalOf(creature) === hpLeft(creature) ? ['staggered'] : []
}

/** Every condition by name, those that follow from hit points first. */
export const conditionWords = (creature: Creature): string[] => [
  ...new Set([...stateOfBody(creature), ...conditionsOf(creature)]),
]

export const stoppedBy = (creature: Creature): Condition | undefined =>
  conditionsOf(creature).find((one) => CONDITION_RULES[one].stops)

export function cannotAct(creature: Creature): Refusal | undefined {
  const status = statusOf(creature)
  const why = status === 'ok' ? stoppedBy(creature) : status
  return why && objection(why, `${creature.name} is ${why}.`)
}

/** Whether a failed cast would be fatal, counting the hit point that it costs someone who is disabled. */
export function wouldDie(character: Character, conDamage: number): boolean {
  const wounds = character.wounds + Number(isDisabled(character))
  return statusOf({ ...character, wounds, conDamage: character.conDamage + conDamage }) === 'dead'
}

/** Whether it has lost points of a score, or levels. */
export const isWeakened = ({ conDamage, abilityDamage, drain, negativeLevels }: Creature): boolean =>
  conDamage > 0 || Boolean(abilityDamage ?? drain ?? negativeLevels)
