import { z } from 'zod'
import { HIGHEST, type Dice } from './dice'
import { total } from './explained'
import { whole } from './fields'
import { LIMITS } from './limits'
import { parseNumber } from './matching'
import { signed } from './words'

/** Dice and numbers added up, as they are typed: "2d6+3", "8+5", "d%", "4dF". */

export interface DiceSum {
  /** A negative count is taken away. A Fudge die has 'F' for its sides. */
  dice: { count: number; sides: number | 'F' }[]
  plus: number
}

const TERM = /([+-]?)(?:(\d*)d(\d+|%|f)|(\d+))/gy

/** Undefined if it is no such sum. It may still be past the limits. */
export function parseDiceSum(text: string): DiceSum | undefined {
  const typed = text
    .trim()
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/\s*([+-])\s*/g, '$1')
  const terms = [...typed.matchAll(TERM)]
  const isWhole = terms.length > 0 && terms.map(([all]) => all).join('') === typed
  if (!isWhole || terms.slice(1).some(([, sign]) => !sign)) return undefined
  const sum: DiceSum = { dice: [], plus: 0 }
  for (const [, sign, count, sides, number] of terms) {
    const factor = sign === '-' ? -1 : 1
    if (sides === undefined) sum.plus += factor * Number(number)
    else
      sum.dice.push({
        count: factor * (count ? Number(count) : 1),
        sides: sides === 'f' ? 'F' : sides === '%' ? 100 : Number(sides),
      })
  }
  return sum
}

export function makeDiceSum({ dice, plus }: DiceSum): string {
  const terms = dice.map(({ count, sides }) => `${signed(count)}d${sides}`)
  return [...terms, ...(plus !== 0 || dice.length === 0 ? [signed(plus)] : [])].join('').replace(/^\+/, '')
}

export function isWithinLimits({ dice, plus }: DiceSum): boolean {
  const sidesAreSound = dice.every(({ sides }) => sides === 'F' || (sides >= 1 && sides <= LIMITS.sides))
  return (
    sidesAreSound &&
    total(dice.map(({ count }) => Math.abs(count))) <= LIMITS.dice &&
    Math.abs(plus) <= 1_000_000
  )
}

export const TOO_MANY_DICE = `A roll is at most ${LIMITS.dice} dice, of 1 to ${LIMITS.sides} sides.`

/** Each die as it counts, with its sign. */
export function facesOf({ dice }: DiceSum, throwDie: Dice): number[] {
  return dice.flatMap(({ count, sides }) =>
    Array.from(
      { length: Math.abs(count) },
      () => Math.sign(count) * (sides === 'F' ? throwDie(3) - 2 : throwDie(sides)) + 0,
    ),
  )
}

export const rollSum = (sum: DiceSum, throwDie: Dice): number => total(facesOf(sum, throwDie)) + sum.plus

export const highestOf = (sum: DiceSum): number => rollSum(sum, HIGHEST)

/** Dice in a command, which stay as they were typed until it is carried out. */
export const diceText = z
  .string()
  .max(LIMITS.nameLength)
  .refine((text) => parseDiceSum(text) !== undefined, {
    error: ({ input }) => `“${String(input)}” is not a number, a sum or dice such as 2d6+3.`,
    abort: true,
  })
  .refine((text) => isWithinLimits(parseDiceSum(text) ?? { dice: [], plus: 0 }), TOO_MANY_DICE)

/** A number, or dice to be rolled for one. */
export type Amount = number | string

/** A sum with no dice in it is worked out at once. Undefined for anything else. */
export function parseAmount(text: string): Amount | undefined {
  const sum = parseDiceSum(text)
  if (!sum) return parseNumber(text)
  return sum.dice.length > 0 ? makeDiceSum(sum) : sum.plus
}

/** Its error is that of the number or of the dice, whichever was given. */
export function amountOf(label: string, low: number, high: number): z.ZodType<Amount, Amount> {
  const number = whole(label, low, high)
  return z.custom<Amount>().superRefine((value, context) => {
    const [issue] = (typeof value === 'string' ? diceText : number).safeParse(value).error?.issues ?? []
    if (issue) context.addIssue({ code: 'custom', message: issue.message })
  })
}
