/** Looks into JSON of unknown shape, by paths such as "flags.exportSource.system". */

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? Reflect.get(value, key)
    : undefined

export const valueAt = (json: unknown, path: string): unknown => path.split('.').reduce(fieldOf, json)

export const has = (json: unknown, path: string): boolean => valueAt(json, path) !== undefined

const LONGEST_LABEL = 60

/** A label short enough to quote in a message. */
export function textAt(json: unknown, path: string): string | undefined {
  const value = valueAt(json, path)
  return typeof value === 'string' && value ? value.slice(0, LONGEST_LABEL) : undefined
}
