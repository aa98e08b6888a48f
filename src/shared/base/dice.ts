import { total } from './explained'

/** Throws one die and gives 1 to `sides`. The rules are handed one, so they stay pure. */
export type Dice = (sides: number) => number

/** Every die at its highest. */
export const HIGHEST: Dice = (sides) => sides

export const rollMany = (dice: Dice, number: number, sides: number): number =>
  total(Array.from({ length: number }, () => dice(sides)))
