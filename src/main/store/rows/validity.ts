import { z } from 'zod'

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/**
 * Whether a value fits its schema, given that `was` did. Only what differs is checked, unless the schema
 * has a rule about the whole.
 */
export function staysValid(schema: z.core.$ZodType, value: unknown, was: unknown): boolean {
  if (value === was) return true
  const isPlain = schema instanceof z.ZodType && !schema.def.checks?.length
  if (isPlain && hasFields(value) && hasFields(was)) {
    if (schema instanceof z.ZodObject && !schema.def.catchall) {
      const shape: z.core.$ZodShape = schema.shape
      return Object.entries(shape).every(([key, field]) => staysValid(field, value[key], was[key]))
    }
    if (schema instanceof z.ZodRecord)
      return Object.keys(value).every((key) =>
        Object.hasOwn(was, key)
          ? staysValid(schema.valueType, value[key], was[key])
          : z.safeParse(schema, { [key]: value[key] }).success,
      )
  }
  return z.safeParse(schema, value).success
}
