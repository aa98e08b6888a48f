import { parseDiceSum, type DiceSum } from './dice-sum'
import { total } from './explained'
import { DAY, HOUR, MINUTE, ROUND, WEEK } from './units'
import { count } from './words'

/** All that a length of time needs of a calendar. */
interface Calendar {
  reckoning?: { weekdays: readonly string[] } | null
}

const weekOf = (calendar?: Calendar): number =>
  calendar?.reckoning ? calendar.reckoning.weekdays.length * DAY : WEEK

const unitsOf = (calendar?: Calendar): [spelling: RegExp, seconds: number][] => [
  [/^(r|rds?|rounds?)$/, ROUND],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, weekOf(calendar)],
]

const TERM = /(\d+(?:\.\d+)?) *([a-z]+) */gy

/** Seconds in "1h30m", "2 rounds" or "1.5 h"; undefined for anything else. A week is the calendar’s, or 7 days. */
export function parseDuration(text: string, calendar?: Calendar): number | undefined {
  const typed = text.trim().toLowerCase()
  const terms = [...typed.matchAll(TERM)]
  if (terms.length === 0 || terms.map(([all]) => all).join('') !== typed) return undefined
  const units = unitsOf(calendar)
  const seconds = total(
    terms.map(([, amount, unit = '']) => Number(amount) * (units.find(([as]) => as.test(unit))?.[1] ?? NaN)),
  )
  return Number.isNaN(seconds) ? undefined : Math.round(seconds)
}

/** So many dice of a unit of time. */
export interface DiceDuration {
  dice: DiceSum
  /** The seconds in each pip. */
  each: number
}

const DICE_AND_UNIT = /^([\dd][\dd%f +−-]*?)(?: ?[x×] ?(\d+))?(r[a-z]*| [a-z]+)$/

/** "1d4r", "2d6 hours" or "1d4x10 minutes". Without the space, "1d4h" is a day and four hours. */
export function parseDiceDuration(text: string, calendar?: Calendar): DiceDuration | undefined {
  const [, sum = '', times = '1', unit = ''] = DICE_AND_UNIT.exec(text.trim().toLowerCase()) ?? []
  const dice = parseDiceSum(sum)
  const each = parseDuration(`${times} ${unit}`, calendar)
  return dice?.dice.length && each ? { dice, each } : undefined
}

/** Seconds, or dice to be rolled for them, as they were typed. */
export type Length = number | string

/** A length of time as the GM types it. What looks like dice is never taken for days and a remainder. */
export function parseLength(text: string, calendar?: Calendar): Length | undefined {
  if (parseDiceDuration(text, calendar)) return text.trim()
  return /\dd\d+[r ]/i.test(text) ? undefined : parseDuration(text, calendar)
}

function partsOf(seconds: number): string[] {
  const parts: [amount: number, words: (amount: number) => string][] = [
    [Math.floor(seconds / DAY), (days) => count(days, 'day')],
    [Math.floor((seconds % DAY) / HOUR), (hours) => `${hours} h`],
    [Math.floor((seconds % HOUR) / MINUTE), (minutes) => `${minutes} min`],
    [seconds % MINUTE, (rest) => `${rest} s`],
  ]
  return parts.filter(([amount]) => amount > 0).map(([amount, words]) => words(amount))
}

/** Exact: "1 day 2 h 30 min". Under two minutes, whole rounds are given as rounds. */
export function makeDuration(seconds: number): string {
  if (seconds < 2 * MINUTE && seconds !== MINUTE && seconds % ROUND === 0)
    return count(seconds / ROUND, 'round')
  return partsOf(seconds).join(' ')
}

/** For a glance. Rounded up, so that waiting this long is always enough. */
export function roughDuration(seconds: number): string {
  if (seconds < 2 * MINUTE) return makeDuration(seconds)
  const step = seconds > 7 * DAY ? DAY : seconds > DAY ? HOUR : MINUTE
  return makeDuration(Math.ceil(seconds / step) * step)
}
