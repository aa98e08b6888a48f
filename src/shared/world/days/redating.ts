import { sameName } from '../../base/names'
import { DAY } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Reckoning } from '../clock/calendar'
import { dateAt, dayIndex, daysIn, daysTo, type CalendarDate } from '../clock/dates'

/** Where a month stands after an edit: found by its name or, if it was renamed, by its place. */
function placeAfter(before: Reckoning, after: Reckoning, place: number): number | undefined {
  const name = before.months[place]?.name ?? ''
  const namesakes = ({ months }: Reckoning): number[] =>
    months.flatMap((month, index) => (sameName(month.name, name) ? [index] : []))
  const byName = namesakes(after)[namesakes(before).indexOf(place)]
  return byName ?? (after.months.length === before.months.length ? place : undefined)
}

/** A date as a count of days in the edited reckoning. One that falls off a shortened month takes its last day. */
function daysAfter(before: Reckoning, after: Reckoning, date: CalendarDate): number | undefined {
  const place = placeAfter(before, after, date.month) ?? -1
  const month = after.months[place]
  if (!month) return undefined
  const day = Math.min(date.day, Math.max(1, daysIn(after, date.year, month)))
  return daysTo(after, { year: date.year, month: place, day })
}

/**
 * Keeps notes and alarms on their dates as the months are edited, and names those that moved to do so.
 * They are placed from today as it was, so that calling today by another date moves nothing.
 */
export function keepDates({ calendar, clock, dayNotes, alarms }: Campaign, after: Reckoning): string[] {
  const { reckoning: before, offset } = calendar
  if (!before) return []
  const today = dayIndex(clock)
  const counted = (day: number): number | undefined => daysAfter(before, after, dateAt(before, day + offset))
  const origin = counted(today)
  const shiftOf = (day: number): number => {
    const days = counted(day)
    return days === undefined || origin === undefined ? 0 : days - origin - (day - today)
  }

  const moved: string[] = []
  for (const note of Object.values(dayNotes)) {
    const shift = shiftOf(note.day)
    note.day += shift
    if (shift !== 0) moved.push(note.text)
  }
  for (const alarm of Object.values(alarms)) {
    // Where it is not known how an alarm was set, one that rings within a day is taken for a countdown.
    const isDated = alarm.dated ?? alarm.at - clock > DAY
    const at = alarm.at + shiftOf(dayIndex(alarm.at)) * DAY
    if (!isDated || at === alarm.at || at <= clock) continue
    alarm.at = at
    moved.push(alarm.name)
  }
  return moved
}
