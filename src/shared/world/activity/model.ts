import { z } from 'zod'
import { duration, id, name } from '../../base/fields'
import { rhythm } from '../clock/checks'

export const ACTIVITIES = ['sleep', 'light', 'heavy'] as const
export const activity = z.enum(ACTIVITIES, 'The activity must be Sleep, Light or Heavy.')
export type Activity = z.output<typeof activity>

/** The campaign's model adds `work`: what a magic system does when the time is up. */
export const timedTask = z.object({
  /** "copying Fly" */
  label: z.string(),
  seconds: duration,
  done: z.int().min(0),
  /**
   * `hours` waits while its owner sleeps, and `days` runs on through the nights.
   * An `unbroken` one keeps them awake, and breaks where the others would pause.
   * An `asleep` one is slept through, whatever the hour.
   */
  pace: z.enum(['hours', 'days', 'unbroken', 'asleep']),
})

/** A task that waits its turn. Its `work` holds its dice, as an advance rolls none. */
export const waitingTask = z.object({
  label: z.string(),
  /** Whether the GM overruled the objections to it. */
  anyway: z.literal(true).optional(),
})

/** What a task takes besides time. `d` is the coin of Fudge. */
export interface Cost {
  gp?: number
  pages?: number
  mana?: number
  d?: number
}

/** A rest or a pass: a routine laid over the party's chosen activities. */
export const plan = z.object({
  kind: z.enum(['rest', 'pass']),
  seconds: duration,
  /** When it would have begun had it never been interrupted. */
  start: z.int(),
  /** Those who rest, if it is not the party as a whole. */
  who: z.array(id).optional(),
  watch: z.array(id),
  pace: z.enum(['light', 'heavy']),
  travel: z.boolean(),
  /** Whether these days keep up whatever study a system asks for. */
  study: z.boolean(),
  checks: rhythm.optional(),
  /** Set while interrupted: since when, what each was left doing, and the alarms that did it. */
  suspended: z
    .object({ at: z.int(), doing: z.record(id, activity), alarms: z.array(name).optional() })
    .nullable(),
})
export type Plan = z.output<typeof plan>
