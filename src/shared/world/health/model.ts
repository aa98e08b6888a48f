import { z } from 'zod'
import { moment } from '../../base/fields'

/** How far a character is with waking and healing. */
export const restFields = {
  /** When someone who has passed out comes round. */
  outUntil: moment.nullable(),
  bedRest: z.object({ since: moment, care: z.boolean() }).nullable(),
  /** Seconds asleep since the last dawn, counted as far as healing needs. */
  slept: z.int().min(0),
  /** For someone whom the last dawn found asleep too briefly: the seconds more that will earn its hit points. */
  sleepOwed: z.int().min(1).optional(),
}
