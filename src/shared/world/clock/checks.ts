import { z } from 'zod'
import { duration, id, listOf, moment, whole } from '../../base/fields'

const ODDS = 'A check’s chance must be above 0% and at most 100%.'

/** A wandering check: `chance` in `outOf`, every so often. A hit offers one of the `encounters`. */
export const check = z
  .object({
    chance: z.number(ODDS).positive(ODDS),
    outOf: whole('The sides of a check’s die', 1, 1_000_000),
    every: duration,
    encounters: listOf(id).optional(),
  })
  .refine(({ chance, outOf }) => chance <= outOf, ODDS)
export type Check = z.output<typeof check>

/** Checks under way, with the seconds that have run since the last one. */
export const rhythm = z.object({ check, waited: z.int().min(0) })
export type Rhythm = z.output<typeof rhythm>

/** Where an advance is bound: so many seconds on, a moment, or the time when all are full. */
const goal = z.union([z.object({ seconds: duration }), z.object({ at: moment }), z.literal('full')])
export type Goal = z.output<typeof goal>

/** Only what has happened already. What was drawn for a check to come is never kept. */
export const wandering = z.object({
  /** The check last used, to be offered again. */
  last: check,
  /** A hit that the GM has yet to act on. */
  hit: z.object({ at: moment, encounter: id.optional() }).optional(),
  /** An advance with checks that was stopped short. One laid aside waits under a rest taken meanwhile. */
  halted: z.object({ goal, checks: rhythm.optional(), laidAside: z.literal(true).optional() }).optional(),
})
export type Wandering = z.output<typeof wandering>
