import { cutShort } from '../../base/words'
import type { EventRules } from '../../kernel/event'

export type CalendarEvent =
  | { type: 'calendarSet'; today: string; redated?: string[] }
  | { type: 'dayNoted'; text: string; day: string | null }

export const calendarEvents: EventRules<CalendarEvent> = {
  calendarSet: {
    kind: 'time',
    words: ({ today, redated = [] }) => ({
      text: `The calendar is set: today is ${today}.`,
      detail:
        redated.length > 0
          ? `moved, to stay on the same date: ${cutShort(redated, 6).join('; ')}`
          : undefined,
      act: 'the calendar',
    }),
  },
  dayNoted: {
    kind: 'time',
    words: ({ text, day }) => ({
      text: day ? `Noted for ${day}: ${text}` : `A note is removed: ${text}`,
      act: 'the note',
    }),
  },
}
