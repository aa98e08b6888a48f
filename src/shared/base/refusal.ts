import type { z } from 'zod'

export interface Refusal {
  kind: 'refusal'
  code: string
  /** A sentence for the GM. */
  message: string
  /** Whether `anyway` lifts it. */
  liftable: boolean
  /** The field of a sheet at fault, so that an import can name the column. */
  field?: string
}

/** Something that cannot be done at all. */
export const refuse = (code: string, message: string, field?: string): Refusal => ({
  kind: 'refusal',
  code,
  message,
  liftable: false,
  field,
})

/** Something that the rules forbid and the GM may overrule. */
export const objection = (code: string, message: string): Refusal => ({
  ...refuse(code, message),
  liftable: true,
})

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'refusal'

export function validate<S extends z.ZodType>(schema: S, input: unknown): z.output<S> | Refusal {
  // Our own schemas word their errors; this covers input that only a script would send.
  const result = schema.safeParse(input, {
    error: ({ path = [] }) =>
      `The value of “${path.map(String).join('.') || 'the whole'}” is missing or wrong.`,
  })
  if (result.success) return result.data
  const [issue] = result.error.issues
  return refuse('invalid', issue?.message ?? 'That is not valid.', issue?.path[0]?.toString())
}
