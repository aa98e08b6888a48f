import { parseLength, type Length } from '../../base/duration'
import { refuse, type Refusal } from '../../base/refusal'
import { nextTime, parseTime } from '../../base/time-of-day'
import { DAY } from '../../base/units'
import type { Calendar } from './calendar'

export const PAST = refuse('past', 'That moment has passed.')

export const typedDuration = (text: string, calendar?: Calendar): Length | Refusal =>
  parseLength(text.replace(/^\s*\+/, ''), calendar) ??
  refuse(
    'duration',
    `${text.trim() ? `“${text}” is not a length of time.` : 'Say how long.'} Try 3r, 10m, 1h30m, 2d or 1d4 rounds.`,
  )

/** How far off a typed "14:00" or "2h" is. With a `day` of the campaign, it must be a time on that day. */
export function secondsUntil(
  clock: number,
  text: string,
  day?: number,
  calendar?: Calendar,
): Length | Refusal {
  const time = parseTime(text)
  if (time === undefined)
    return day === undefined
      ? typedDuration(text, calendar)
      : refuse('time', 'Give a time, such as 14:00 or dusk.')
  const seconds = (day === undefined ? nextTime(clock, time) : day * DAY + time) - clock
  return seconds > 0 ? seconds : PAST
}
