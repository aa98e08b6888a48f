import { whole } from './fields'
import { DAY, HOUR, MINUTE } from './units'

export const TIMES_OF_DAY = { dawn: 6 * HOUR, noon: 12 * HOUR, dusk: 18 * HOUR, midnight: 0 } as const

export const timeField = whole('A time of day', 0, DAY - 1)

export const modulo = (value: number, period: number): number => ((value % period) + period) % period

const timeOfDay = (clock: number): number => modulo(clock, DAY)

/** The next such time strictly ahead. */
export const nextTime = (clock: number, time: number): number => clock + (modulo(time - clock, DAY) || DAY)

export const nextDawn = (clock: number): number => nextTime(clock, TIMES_OF_DAY.dawn)

/** The dawn that opened the day to which the second ending at `clock` belongs. */
export const dawnBefore = (clock: number): number => nextDawn(clock - 1) - DAY

/** "14:00", "2:30pm" or "dawn", as seconds from midnight. */
export function parseTime(text: string): number | undefined {
  const typed = text.trim().toLowerCase()
  const named = Object.entries(TIMES_OF_DAY).find(([word]) => word === typed)
  if (named) return named[1]
  const [, hours, minutes, seconds = '0', half] =
    /^(\d\d?)(?::([0-5]\d)(?::([0-5]\d))?)? ?([ap]m)?$/.exec(typed) ?? []
  const hour = Number(hours)
  const pastTheHour = Number(minutes ?? 0) * MINUTE + Number(seconds)
  // Without "am" or "pm", a bare number is no time.
  if (!half) return minutes !== undefined && hour <= 23 ? hour * HOUR + pastTheHour : undefined
  if (hour < 1 || hour > 12) return undefined
  const hourOfDay = (hour % 12) + (half === 'pm' ? 12 : 0)
  return hourOfDay * HOUR + pastTheHour
}

/** "14:20:12" */
export const exactTime = (clock: number): string =>
  new Date(timeOfDay(clock) * 1000).toISOString().slice(11, 19)

/** "14:20", with the seconds only if there are any. */
export const makeTime = (clock: number): string => exactTime(clock).replace(/:00$/, '')

/** Dawn and dusk begin at the times that bear their names. */
const PARTS_OF_DAY = [
  [6, 'night'],
  [7, 'dawn'],
  [12, 'morning'],
  [18, 'afternoon'],
  [19, 'dusk'],
  [22, 'evening'],
] as const

export const partOfDay = (clock: number): (typeof PARTS_OF_DAY)[number][1] =>
  PARTS_OF_DAY.find(([before]) => timeOfDay(clock) < before * HOUR)?.[1] ?? 'night'
