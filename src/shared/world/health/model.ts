import { z } from 'zod'
import { moment, whole } from '../../base/fields'

/** A character's harm, and how far they are with healing it. */
export const harmFields = {
  wounds: z.int().min(0),
  conDamage: whole('Con damage', 0, 100),
  stable: z.boolean(),
  /** When someone who has passed out comes round. */
  outUntil: moment.nullable(),
  bedRest: z.object({ since: moment, care: z.boolean() }).nullable(),
  /** Seconds asleep since the last dawn, counted as far as healing needs. */
  slept: z.int().min(0),
  /** For someone whom the last dawn found asleep too briefly: the seconds more that will earn its hit points. */
  sleepOwed: z.int().min(1).optional(),
}
