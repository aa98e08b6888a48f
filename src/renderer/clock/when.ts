import { dayOf, makeTime } from '@shared/time/clock'

/** A moment, with its day only if that is not the day of `since`. */
export const whenFrom = (since: number, at: number): string =>
  dayOf(at) === dayOf(since) ? makeTime(at) : `Day ${dayOf(at)}, ${makeTime(at)}`
