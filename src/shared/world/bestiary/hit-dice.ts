import { parseDiceSum, rollSum } from '../../base/dice-sum'
import { clamp } from '../../base/fields'
import type { Monster } from './model'

export const countDice = (dice: string): number =>
  [...dice.matchAll(/(\d*)d/gi)].reduce((count, [, number]) => count + (Number(number) || 1), 0)

/** With the Hit Dice and average hit points that its dice imply, where those are not given. */
export function withImpliedFigures(monster: Monster): Monster {
  const { hpDice = '' } = monster
  const sum = parseDiceSum(hpDice)
  if (!sum) return monster
  const average = Math.floor(rollSum(sum, (sides) => (sides + 1) / 2))
  return { hitDice: clamp(countDice(hpDice), 1, 1000), maxHp: clamp(average, 1, 100_000), ...monster }
}
