import { total } from './explained'

/** Throws one die and gives 1 to `sides`. The rules are handed one, so they stay pure. */
export type Dice = (sides: number) => number

export const rollMany = (dice: Dice, number: number, sides: number): number =>
  total(Array.from({ length: number }, () => dice(sides)))
