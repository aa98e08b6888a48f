import { total } from '../explained'
import { count } from '../words'
import { DAY, HOUR, MINUTE, ROUND, WEEK } from './units'

const UNITS: [spelling: RegExp, seconds: number][] = [
  [/^(r|rds?|rounds?)$/, ROUND],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
]

const TERM = /(\d+(?:\.\d+)?) *([a-z]+) */gy

/** Seconds in "1h30m", "2 rounds" or "1.5 h"; undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  const typed = text.trim().toLowerCase()
  const terms = [...typed.matchAll(TERM)]
  if (terms.length === 0 || terms.map(([all]) => all).join('') !== typed) return undefined
  const seconds = total(
    terms.map(([, amount, unit = '']) => Number(amount) * (UNITS.find(([as]) => as.test(unit))?.[1] ?? NaN)),
  )
  return Number.isNaN(seconds) ? undefined : Math.round(seconds)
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
