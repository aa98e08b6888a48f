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

const TERM = /([+-]?)(?:(\d+)?d(\d+|%|f)|(\d+))/gy

function parseSides(text: string): number | 'F' {
  if (text === 'f') return 'F'
  return text === '%' ? 100 : Number(text)
}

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
  const dice: DiceSum['dice'] = []
  // Exact, however many digits are typed.
  let plus = 0n
  for (const [all, sign, count = '1', sides] of terms) {
    if (sides === undefined) plus += BigInt(all)
    else dice.push({ count: sign === '-' ? -Number(count) : Number(count), sides: parseSides(sides) })
  }
  return { dice, plus: Number(plus) }
}

export function makeDiceSum({ dice, plus }: DiceSum): string {
  const terms = dice.map(({ count, sides }) => `${signed(count)}d${sides}`)
  return [...terms, ...(plus !== 0 || dice.length === 0 ? [signed(plus)] : [])].join('').replace(/^\+/, '')
}

const LARGEST_PLUS = 1_000_000

function hasSoundDice({ dice }: DiceSum): boolean {
  const counts = dice.map(({ count }) => Math.abs(count))
  const sidesAreSound = dice.every(({ sides }) => sides === 'F' || (sides >= 1 && sides <= LIMITS.sides))
  return sidesAreSound && total(counts) <= LIMITS.dice
}

export const isWithinLimits = (sum: DiceSum): boolean =>
  hasSoundDice(sum) && Math.abs(sum.plus) <= LARGEST_PLUS

/** Why what was typed is not to be rolled, if it is not. */
export function pastLimits(text: string, sum: DiceSum): string | undefined {
  if (!hasSoundDice(sum) || sum.dice.some(({ count }) => count === 0))
    return `A roll is 1 to ${LIMITS.dice} dice, of 1 to ${LIMITS.sides} sides.`
  if (!isWithinLimits(sum)) return `A roll adds or takes away at most ${LARGEST_PLUS}.`
  if (text.length > LIMITS.nameLength) return `A roll is written in at most ${LIMITS.nameLength} characters.`
  return undefined
}

export const unreadableDice = (text: string): string =>
  `“${text}” is not a number, a sum or dice such as 2d6+3.`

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

/** A number, or dice to be rolled for one, as they were typed. */
export type Amount = number | string

/** A sign in front of an amount covers all of it: "mana -1d6+2" takes 1d6+2 away. */
export const splitSign = (text: string): { sign: 1 | -1; size: string } => ({
  sign: /^\s*[−-]/.test(text) ? -1 : 1,
  size: text
    .trim()
    .replace(/^[+−-](?=\s*[\dd])/i, '')
    .trim(),
})

/** A sum with no dice in it is worked out at once. Undefined for anything else. */
export function parseAmount(text: string): Amount | undefined {
  const { sign, size } = splitSign(text)
  const sum = parseDiceSum(size)
  if (!sum) return parseNumber(text)
  return sum.dice.length > 0 ? text.trim() : sign * sum.plus + 0
}

function faultOfDice(text: string): string | undefined {
  const sum = parseDiceSum(text)
  return sum ? pastLimits(text, sum) : unreadableDice(text)
}

/** For dice that are kept, and rolled afresh for each creature. Its error is that of the number or of the dice. */
export function amountOf(label: string, low: number, high: number): z.ZodType<Amount, Amount> {
  const number = whole(label, low, high)
  return z.custom<Amount>().superRefine((value, context) => {
    const message =
      typeof value === 'string' ? faultOfDice(value) : number.safeParse(value).error?.issues[0]?.message
    if (message) context.addIssue({ code: 'custom', message })
  })
}
