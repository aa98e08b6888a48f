import { z } from 'zod'
import { total } from '../../base/explained'
import { id, name, shortText, whole } from '../../base/fields'

const month = z.object({
  name,
  days: whole('A month’s days', 0, 1000),
  /** Extra days in a leap year. A festival of 0 days and 1 leap day comes only then. */
  leapDays: whole('A month’s leap days', 0, 100),
  /** A festival stands between months, and may stand outside the week too. */
  kind: z.enum(['month', 'festival', 'festivalOutsideWeek']),
})
export type Month = z.output<typeof month>

const years = (label: string): z.ZodInt => whole(label, 0, 10_000)
const nests = (inner: number, outer: number): boolean =>
  outer === 0 || (inner > 0 && outer > inner && outer % inner === 0)

export const reckoning = z
  .object({
    months: z.array(month).max(100, 'A year holds at most 100 months and festivals.'),
    weekdays: z.array(name).min(1, 'Name at least one weekday.').max(30, 'A week holds at most 30 days.'),
    /** A leap year comes `every` so many years, but not every `skip`, unless also every `keep`. 0 is never. */
    leap: z.object({
      every: years('The leap cycle'),
      skip: years('The skipped leap year'),
      keep: years('The kept leap year'),
    }),
    era: shortText('The era'),
  })
  .refine(({ months }) => total(months.map(({ days }) => days)) > 0, 'A year needs at least one day.')
  .refine(
    ({ months }) => months.every((one) => one.days + one.leapDays > 0),
    'Each month needs a day, if only in leap years.',
  )
  .refine(
    ({ leap }) => nests(leap.every, leap.skip) && nests(leap.skip, leap.keep),
    'Each exception to the leap rule must be a multiple of the figure before it.',
  )
export type Reckoning = z.output<typeof reckoning>

/** Labels for the clock's days. Changing it moves no time. */
export const calendar = z.object({
  /** Null for plain day numbers. */
  reckoning: reckoning.nullable(),
  /** The campaign's first day, counted from the first day of year 1. */
  offset: z.int(),
  /** The weekday of the first day of year 1. */
  firstWeekday: z.int().min(0),
})
export type Calendar = z.output<typeof calendar>

export const PLAIN_DAYS: Calendar = { reckoning: null, offset: 0, firstWeekday: 0 }

/** `day` counts from 0, the campaign's first. */
export const dayNote = z.object({ id, day: z.int(), text: name })

const GREGORIAN_MONTHS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
}

/** Year 1 began on a Monday. */
export const GREGORIAN: Reckoning = {
  months: Object.entries(GREGORIAN_MONTHS).map(([called, days]) => ({
    name: called,
    days,
    leapDays: days === 28 ? 1 : 0,
    kind: 'month',
  })),
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  leap: { every: 4, skip: 100, keep: 400 },
  era: '',
}
