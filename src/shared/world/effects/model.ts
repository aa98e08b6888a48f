import { z } from 'zod'
import { id, moment, name } from '../../base/fields'

export const effect = z.object({
  id,
  name,
  /** Characters or foes; nobody, for a torch. */
  on: z.array(id),
  /** The names of foes whom it is on, and who have left the fight. */
  absent: z.array(name).optional(),
  endsAt: moment,
  /** While paused, the seconds that it has left. */
  paused: z.int().min(0).nullable(),
  /** Kept from the players' screen. */
  hidden: z.boolean(),
})
export type Effect = z.output<typeof effect>

export const alarm = z.object({
  id,
  name,
  at: moment,
  stops: z.boolean(),
  /** Whether it was set on a date, which it keeps as the months are edited, or as a countdown. */
  dated: z.boolean().optional(),
})

export const secondsLeft = ({ paused, endsAt }: Effect, clock: number): number =>
  paused ?? Math.max(0, endsAt - clock)
