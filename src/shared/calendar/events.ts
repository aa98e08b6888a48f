import type { Wording } from '../log/wording'

export type CalendarEvent =
  { type: 'calendarSet'; today: string } | { type: 'dayNoted'; text: string; day: string | null }

export const calendarWording: Wording<CalendarEvent> = {
  calendarSet: ({ today }) => ({ text: `The calendar is set: today is ${today}.`, act: 'the calendar' }),
  dayNoted: ({ text, day }) => ({
    text: day ? `Noted for ${day}: ${text}` : `A note is removed: ${text}`,
    act: 'the note',
  }),
}
