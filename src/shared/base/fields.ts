import { z } from 'zod'
import { LIMITS } from './limits'
import { figure } from './words'

export const id = z.string().regex(/^[a-z]\d{1,9}$/, 'That is not the id of anything in a campaign.')
export type Id = string

export const ids = z.array(id).min(1, 'Name at least one person.').max(LIMITS.people)

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value))

/** A whole number whose error names the field and its range. */
export function whole(label: string, low: number, high: number): z.ZodInt {
  const error = ({ input }: { input?: unknown }): string =>
    `${label} must be a whole number from ${figure(low)} to ${figure(high)}` +
    (typeof input === 'number' && Number.isFinite(input) ? `, not ${figure(input)}.` : '.')
  return z.int({ error }).min(low, { error }).max(high, { error })
}

export function shortText(label: string): z.ZodString {
  return z
    .string(`${label} must be text.`)
    .trim()
    .max(LIMITS.nameLength, `${label} is longer than ${LIMITS.nameLength} characters.`)
    .regex(/^\P{Cc}*$/u, `${label} cannot hold tabs or line breaks.`)
}

export const name = shortText('A name').min(1, 'A name cannot be empty.')

export const listOf = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
  z.array(item).max(LIMITS.listLength, `A list holds at most ${LIMITS.listLength} entries.`)

export const bonus = (label: string): z.ZodInt => whole(label, -100, 200)

export const d20 = whole('A d20 roll', 1, 20)

/** A d20 and all that is added to it, as a player calls it. */
export const calledTotal = whole('A total', -100, 300)

/** Seconds from day 1, 00:00. Something imported from a later clock may date from before it. */
export const moment = z.int()

export const duration = z
  .int('Time is counted in whole seconds.')
  .min(1, 'That is no time at all: give 1 second or more.')
  .max(LIMITS.advanceSeconds, 'That is more than 100 years, the most at once.')

/** A plain figure of the party JSON, and one with a maximum. */
export const figureField = (label: string): z.ZodInt => whole(label, -1_000_000, 1_000_000)
export const gaugeField = (label: string): z.ZodType<{ current?: number; max?: number } | null> =>
  z
    .object({ current: figureField(label), max: figureField(`Max ${label}`) })
    .partial()
    .nullable()
