import { dequal } from 'dequal'

/** The type that has all the members of a union at once. */
export type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** One object with the fields of all. */
export const merged = <Part extends object>(parts: readonly Part[]): AllOf<Part> =>
  Object.assign({}, ...parts) as AllOf<Part>

/** The part of `edited` that differs from `original`. Undefined values are as good as absent. */
export function changed<T extends object>(edited: T, original: T | null | undefined): Partial<T> {
  const before = JSON.parse(JSON.stringify(original ?? {})) as Record<string, unknown>
  const differing = Object.entries(edited).filter(([key, value]) => !dequal(value, before[key]))
  return Object.fromEntries(differing) as Partial<T>
}

/** Zod asks to be told that a list has a first member. */
export function nonEmpty<T>(list: readonly T[]): [T, ...T[]] {
  const [first, ...rest] = list
  if (first === undefined) throw new Error('The list is empty.')
  return [first, ...rest]
}

/** Without its undefined values and empty lists, which a stored row has no need of. */
export function withoutBlanks<T extends object>(fields: T): T {
  const isBlank = (value: unknown): boolean =>
    value === undefined || (Array.isArray(value) && value.length === 0)
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value))) as T
}
