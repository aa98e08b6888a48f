import { total } from '../../base/explained'
import { makeTime, modulo } from '../../base/time-of-day'
import { DAY } from '../../base/units'
import type { Calendar, Month, Reckoning } from './calendar'

/** `month` counts from 0 and `day` from 1. */
export interface CalendarDate {
  year: number
  month: number
  day: number
}

function leapYearsBefore({ leap }: Reckoning, year: number): number {
  const multiples = (cycle: number): number => (cycle > 0 ? Math.floor((year - 1) / cycle) : 0)
  return multiples(leap.every) - multiples(leap.skip) + multiples(leap.keep)
}

export function daysIn(reckoning: Reckoning, year: number, { days, leapDays }: Month): number {
  return days + leapDays * (leapYearsBefore(reckoning, year + 1) - leapYearsBefore(reckoning, year))
}

/** Days from the start of year 1 to a date, counting only the months for which `counts` holds. */
export function daysTo(
  reckoning: Reckoning,
  date: CalendarDate,
  counts: (month: Month) => boolean = () => true,
): number {
  const leaps = leapYearsBefore(reckoning, date.year)
  function share(month: Month, index: number): number {
    const inEarlierYears = month.days * (date.year - 1) + month.leapDays * leaps
    if (index < date.month) return inEarlierYears + daysIn(reckoning, date.year, month)
    return index === date.month ? inEarlierYears + date.day - 1 : inEarlierYears
  }
  return total(reckoning.months.map((month, index) => (counts(month) ? share(month, index) : 0)))
}

/** Enough to even out any leap rule. */
const MANY_YEARS = 10_000_000

/** The inverse of `daysTo`. */
export function dateAt(reckoning: Reckoning, days: number): CalendarDate {
  const startOf = (year: number): number => daysTo(reckoning, { year, month: 0, day: 1 })
  const averageYear = startOf(MANY_YEARS + 1) / MANY_YEARS
  let year = 1 + Math.floor(days / averageYear)
  while (startOf(year) > days) year--
  while (startOf(year + 1) <= days) year++
  let day = days - startOf(year)
  const month = reckoning.months.findIndex((one) => {
    const length = daysIn(reckoning, year, one)
    if (day < length) return true
    day -= length
    return false
  })
  return { year, month, day: day + 1 }
}

const inWeek = (month: Month | undefined): boolean => month?.kind !== 'festivalOutsideWeek'

/** The weekday that a date has, or that the next day in the week will have. */
export const weekPosition = (reckoning: Reckoning, firstWeekday: number, date: CalendarDate): number =>
  modulo(firstWeekday + daysTo(reckoning, date, inWeek), reckoning.weekdays.length)

export const weekdayOf = (
  reckoning: Reckoning,
  firstWeekday: number,
  date: CalendarDate,
): string | undefined =>
  inWeek(reckoning.months[date.month])
    ? reckoning.weekdays[weekPosition(reckoning, firstWeekday, date)]
    : undefined

/** Counts from 0, the campaign's first. */
export const dayIndex = (clock: number): number => Math.floor(clock / DAY)

export interface DayName {
  /** "Day 3", "28 February" or "Midwinter" */
  short: string
  /** With the year, if there is one. */
  full: string
  weekday?: string
}

export function nameOfDay({ reckoning, offset, firstWeekday }: Calendar, index: number): DayName {
  const plain = `Day ${index + offset + 1}`
  if (!reckoning) return { short: plain, full: plain }
  const date = dateAt(reckoning, index + offset)
  const month = reckoning.months[date.month]
  const alone = month && month.kind !== 'month' && daysIn(reckoning, date.year, month) === 1
  const short = `${alone ? '' : `${date.day} `}${month?.name ?? ''}`
  const full = `${short} ${date.year} ${reckoning.era}`.trim()
  return { short, full, weekday: weekdayOf(reckoning, firstWeekday, date) }
}

/** "Day 3, 14:20" */
export const stamp = (calendar: Calendar, at: number): string =>
  `${nameOfDay(calendar, dayIndex(at)).full}, ${makeTime(at)}`

/** "10 May, 16:10" */
export const shortStamp = (calendar: Calendar, at: number): string =>
  `${nameOfDay(calendar, dayIndex(at)).short}, ${makeTime(at)}`

/** A moment as seen from `clock`: with its day only if that is another day, and its year only if it is far off. */
export function whenFrom({ calendar, clock }: { calendar: Calendar; clock: number }, at: number): string {
  const apart = Math.abs(dayIndex(at) - dayIndex(clock))
  if (apart === 0) return makeTime(at)
  return apart > 150 ? stamp(calendar, at) : shortStamp(calendar, at)
}
