import { total } from '../../base/explained'
import { modulo } from '../../base/time-of-day'
import { DAY } from '../../base/units'
import type { Activity } from '../activity/model'

/** What someone is doing, and why if it is not by their own choice. */
export interface Doing {
  activity: Activity | 'none'
  why?: string
}

export interface Span extends Doing {
  seconds: number
}

/**
 * Spans of activity that repeat for ever from `origin`. Whatever builds up with activity (mana, sleep,
 * work) is summed over a routine by arithmetic, which is why ten years cost no more than an hour.
 */
export interface Routine {
  origin: number
  spans: Span[]
}

/** How much builds up in each second of an activity. */
export type Rates = Partial<Record<Doing['activity'], number>>

export const steady = (doing: Doing): Routine => ({ origin: 0, spans: [{ ...doing, seconds: DAY }] })

const periodOf = ({ spans }: Routine): number => total(spans.map((span) => span.seconds))

const perPeriod = ({ spans }: Routine, rates: Rates): number =>
  total(spans.map((span) => span.seconds * (rates[span.activity] ?? 0)))

/** What is being done in the second that starts at `time`. */
export function doingAt(routine: Routine, time: number): Doing {
  let into = modulo(time - routine.origin, periodOf(routine))
  for (const span of routine.spans) {
    if (into < span.seconds) return span
    into -= span.seconds
  }
  return { activity: 'none' }
}

function sinceOrigin(routine: Routine, rates: Rates, time: number): number {
  const period = periodOf(routine)
  let left = modulo(time - routine.origin, period)
  let sum = Math.floor((time - routine.origin) / period) * perPeriod(routine, rates)
  for (const span of routine.spans) {
    const seconds = Math.min(left, span.seconds)
    sum += seconds * (rates[span.activity] ?? 0)
    left -= seconds
  }
  return sum
}

export const accrued = (routine: Routine, rates: Rates, from: number, to: number): number =>
  sinceOrigin(routine, rates, to) - sinceOrigin(routine, rates, from)

/** The first whole second by which `amount` has built up since `from`; null if it never does. */
export function accruedAt(routine: Routine, rates: Rates, from: number, amount: number): number | null {
  if (amount <= 0) return from
  const gain = perPeriod(routine, rates)
  if (gain === 0) return null
  const target = sinceOrigin(routine, rates, from) + amount
  const periods = Math.ceil(target / gain) - 1
  let left = target - periods * gain
  let time = routine.origin + periods * periodOf(routine)
  for (const span of routine.spans) {
    const rate = rates[span.activity] ?? 0
    if (left <= rate * span.seconds) return time + Math.ceil(left / rate)
    left -= rate * span.seconds
    time += span.seconds
  }
  return time
}
