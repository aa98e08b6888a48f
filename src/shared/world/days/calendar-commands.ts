import { z } from 'zod'
import { id, name, whole } from '../../base/fields'
import { refuse } from '../../base/refusal'
import { modulo } from '../../base/time-of-day'
import { command, GONE } from '../../kernel/command'
import { crowded, newId, tell } from '../../kernel/table'
import { reckoning } from '../clock/calendar'
import { dayIndex, daysIn, daysTo, nameOfDay, weekPosition } from '../clock/dates'
import { keepDates } from './redating'

const today = z.object({
  year: whole('The year', -1_000_000, 1_000_000).default(1),
  month: z.int().min(0).default(0),
  day: whole('The day', 1, 10_000_000),
  /** Without it, year 1 began on the first weekday. */
  weekday: z.int().min(0).optional(),
})

export const calendarCommands = {
  setCalendar: command({ reckoning: reckoning.nullable(), today }, (table, asked) => {
    const { campaign } = table
    const now = dayIndex(campaign.clock)
    const { year, day, weekday } = asked.today
    const redated = asked.reckoning ? keepDates(campaign, asked.reckoning) : []
    if (asked.reckoning) {
      const month = asked.reckoning.months[asked.today.month]
      if (!month) return refuse('date', 'The calendar has no such month.')
      const days = daysIn(asked.reckoning, year, month)
      if (day > days)
        return refuse('date', `${month.name} has ${days} days in ${year}, so there is no day ${day}.`)
      const drift = weekday === undefined ? 0 : weekday - weekPosition(asked.reckoning, 0, asked.today)
      campaign.calendar = {
        reckoning: asked.reckoning,
        offset: daysTo(asked.reckoning, asked.today) - now,
        firstWeekday: modulo(drift, asked.reckoning.weekdays.length),
      }
    } else campaign.calendar = { reckoning: null, offset: day - 1 - now, firstWeekday: 0 }
    tell(table, { type: 'calendarSet', today: nameOfDay(campaign.calendar, now).full, redated })
    return undefined
  }),

  addDayNote: command({ day: whole('The day', -10_000_000, 10_000_000), text: name }, (table, note) => {
    const { campaign } = table
    const key = newId(table, 'n')
    campaign.dayNotes[key] = { id: key, ...note }
    tell(table, { type: 'dayNoted', text: note.text, day: nameOfDay(campaign.calendar, note.day).full })
    return crowded(campaign.dayNotes, 'notes in its calendar')
  }),

  removeDayNote: command({ note: id }, (table, { note }) => {
    const text = table.campaign.dayNotes[note]?.text
    if (text === undefined) return GONE
    delete table.campaign.dayNotes[note]
    tell(table, { type: 'dayNoted', text, day: null })
    return undefined
  }),
}
