/** A key whose value is undefined is as good as absent. */
export type Json = string | number | boolean | null | undefined | Json[] | JsonObject

export interface JsonObject {
  [key: string]: Json
}

/**
 * One step from a format to the next, as pure functions of JSON. Each sees one row, and must not change it.
 * The same step upgrades the present, every state that undo or redo can reach, and a party JSON.
 */
export interface Upgrade {
  character?: (character: JsonObject) => JsonObject
  item?: (item: JsonObject) => JsonObject
  effect?: (effect: JsonObject) => JsonObject
  /**
   * For any other top-level key, the keys that take its place: itself to change it,
   * another to rename it, several to split it, or none to drop it.
   */
  keys?: Record<string, (value: Json) => JsonObject>
  /** New top-level keys, with the values that they start from. */
  added?: JsonObject
  /** An event of the log, whatever its type. */
  event?: (event: JsonObject) => JsonObject
}

export const isObject = (json: unknown): json is JsonObject =>
  typeof json === 'object' && json !== null && !Array.isArray(json)

export function asObject(json: unknown): JsonObject {
  if (!isObject(json)) throw new TypeError('An upgrade expected an object.')
  return json
}

export function asList(json: unknown): Json[] {
  if (!Array.isArray(json)) throw new TypeError('An upgrade expected a list.')
  return json as Json[]
}

/** Changes each member of a collection that is kept by id. */
export const mapMembers = (collection: Json, change: (member: JsonObject) => JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(asObject(collection)).map(([id, member]) => [id, change(asObject(member))]),
  )
