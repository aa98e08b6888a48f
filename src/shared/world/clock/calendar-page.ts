import { modulo } from '../../base/time-of-day'
import type { Calendar } from './calendar'
import { dateAt, daysIn, weekPosition } from './dates'

const PLAIN = { days: 28, columns: 7 }

/** One month of a calendar, laid out as a grid. */
export interface CalendarPage {
  title: string
  /** Column headings; empty where the days have no weekday. */
  weekdays: string[]
  columns: number
  /** Empty cells before the first day. */
  blanks: number
  /** `index` counts from the campaign's first day. */
  days: { index: number; number: number }[]
}

const run = (first: number, length: number, numberedFrom: number): CalendarPage['days'] =>
  Array.from({ length }, (_, step) => ({ index: first + step, number: numberedFrom + step }))

export function pageOf({ reckoning, offset, firstWeekday }: Calendar, index: number): CalendarPage {
  if (!reckoning) {
    const first = index - modulo(index + offset, PLAIN.days)
    const from = first + offset + 1
    const days = run(first, PLAIN.days, from)
    return {
      title: `Days ${from} to ${from + PLAIN.days - 1}`,
      weekdays: [],
      columns: PLAIN.columns,
      blanks: 0,
      days,
    }
  }
  const date = dateAt(reckoning, index + offset)
  const month = reckoning.months[date.month]
  const inWeek = month?.kind !== 'festivalOutsideWeek'
  return {
    title: `${month?.name ?? ''} ${date.year} ${reckoning.era}`.trim(),
    weekdays: inWeek ? reckoning.weekdays : [],
    columns: reckoning.weekdays.length,
    blanks: inWeek ? weekPosition(reckoning, firstWeekday, { ...date, day: 1 }) : 0,
    days: run(index - date.day + 1, month ? daysIn(reckoning, date.year, month) : 0, 1),
  }
}
