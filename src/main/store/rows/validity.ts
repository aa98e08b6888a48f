import { z } from 'zod'

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether a value fits a schema, given that `was` did. */
type StaysValid = (value: unknown, was: unknown) => boolean

const fits = (schema: z.core.$ZodType, value: unknown): boolean => z.safeParse(schema, value).success

/** Nothing for a schema that has no fields, or has a rule about the whole. */
function fieldsStayValid(schema: z.core.$ZodType): ((value: Fields, was: Fields) => boolean) | undefined {
  if (!(schema instanceof z.ZodType) || schema.def.checks?.length) return undefined
  if (schema instanceof z.ZodObject && !schema.def.catchall) {
    const shape: z.core.$ZodShape = schema.shape
    const fields = Object.entries(shape).map(([key, field]) => ({ key, stays: staysValid(field) }))
    return (value, was) => fields.every(({ key, stays }) => stays(value[key], was[key]))
  }
  if (!(schema instanceof z.ZodRecord)) return undefined
  const stays = staysValid(schema.valueType)
  return (value, was) =>
    Object.keys(value).every((key) =>
      Object.hasOwn(was, key) ? stays(value[key], was[key]) : fits(schema, { [key]: value[key] }),
    )
}

/** Checks only what differs, where the schema allows. */
export function staysValid(schema: z.core.$ZodType): StaysValid {
  const byField = fieldsStayValid(schema)
  return (value, was) =>
    value === was ||
    (byField && hasFields(value) && hasFields(was) ? byField(value, was) : fits(schema, value))
}
