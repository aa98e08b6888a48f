import { sumOf, total, type Explained } from '../../base/explained'
import { objection, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { modifierShift, scoreOf } from './stats'

export type Status = 'ok' | 'unconscious' | 'dead'

export const DEAD_AT = -10

export const levelOf = ({ classes }: Pick<Character, 'classes'>): number =>
  Math.max(1, total(classes.map(({ level }) => level)))

/** Null for someone whose hit points are not kept. Current ones follow the maximum, down and up. */
export function hitPointsOf(character: Character): { current: number; max: Explained } | null {
  const { maxHp, wounds } = character
  if (maxHp === null) return null
  const level = levelOf(character)
  const aLevel = -modifierShift(character, 'con')
  const lost = Math.min(aLevel * level, Math.max(0, maxHp - level))
  const max = sumOf([
    [maxHp, 'unhurt'],
    [-lost, `for Con damage (${aLevel} a level, leaving at least 1 a level)`],
  ])
  return { current: max.value - wounds, max }
}

export function statusOf(character: Character): Status {
  const hp = character.wounds === 0 ? 0 : (hitPointsOf(character)?.current ?? 0)
  if (scoreOf(character, 'con').value <= 0 || hp <= DEAD_AT) return 'dead'
  return hp < 0 || character.outUntil !== null ? 'unconscious' : 'ok'
}

export const isBelowZero = (character: Character): boolean => (hitPointsOf(character)?.current ?? 0) < 0

export const isDying = (character: Character): boolean =>
  statusOf(character) === 'unconscious' && isBelowZero(character) && !character.stable

export const wouldDie = (character: Character, conDamage: number): boolean =>
  statusOf({ ...character, conDamage: Math.min(character.con, character.conDamage + conDamage) }) === 'dead'

export function cannotAct(character: Character): Refusal | undefined {
  const status = statusOf(character)
  return status === 'ok' ? undefined : objection(status, `${character.name} is ${status}.`)
}
