import { isWithinLimits, type DiceSum } from '../../base/dice-sum'
import { clamp } from '../../base/fields'
import { LIMITS } from '../../base/limits'

/** An amount that grows with caster level: "1d6/level max 10", "2 + 1/3 levels after 3 max 3". */

interface Term {
  count: number
  sides?: number
  /** It counts once for every so many levels above `after`; if undefined, just once. */
  levels?: number
  after: number
  least: number
  most: number
}

export type Scaled = Term[]

const TERM =
  /^(\d{1,4})(?:d(\d{1,4}))?(?: ?\/ ?(\d{1,2} )?(levels?))?(?: after (\d+))?(?: min (\d{1,3}))?(?: max (\d+))?$/

function readTerm(text: string): Term | undefined {
  const [, count, sides, levels, grows, after = 0, least = 0, most = Infinity] = TERM.exec(text.trim()) ?? []
  if (count === undefined) return undefined
  return {
    count: Number(count),
    sides: sides === undefined ? undefined : Number(sides),
    levels: grows === undefined ? undefined : Number(levels ?? 1) || 1,
    after: Number(after),
    least: Number(least),
    most: Number(most),
  }
}

/** Undefined if it is no such amount, or could come to more dice than one roll may have. */
export function parseScaled(text: string): Scaled | undefined {
  const terms = text.split('+').map(readTerm)
  if (!terms.every((term) => term !== undefined)) return undefined
  return isWithinLimits(diceAt(terms, LIMITS.casterLevel)) ? terms : undefined
}

export function diceAt(amount: Scaled, casterLevel: number): DiceSum {
  const sum: DiceSum = { dice: [], plus: 0 }
  for (const { count, sides, levels, after, least, most } of amount) {
    const times = levels ? clamp(Math.floor((casterLevel - after) / levels), least, most) : 1
    if (sides === undefined) sum.plus += count * times
    // "1d8 for every two levels" is still one die at 1st level.
    else sum.dice.push({ count: count * Math.max(1, times), sides })
  }
  return sum
}

export const hasDice = (amount: Scaled): boolean => amount.some(({ sides }) => sides !== undefined)
