import { asList, asObject, mapMembers, type Json, type JsonObject, type Upgrade } from './upgrade'

/** Steps composed into one. It throws on what a step cannot read. */
export interface Upgrader {
  /** A whole campaign, or any of its top-level keys. */
  state: (state: JsonObject) => JsonObject
  events: (events: unknown) => JsonObject[]
}

type Reshape<From extends Json> = (row: From) => JsonObject

/** States next to each other in the history share their unchanged rows, so each row is upgraded once. */
function remembering<From extends Json>(reshape: Reshape<From>): Reshape<From> {
  const known = new WeakMap<object, JsonObject>()
  return (row) => {
    if (typeof row !== 'object' || row === null) return reshape(row)
    const upgraded = known.get(row) ?? reshape(row)
    known.set(row, upgraded)
    return upgraded
  }
}

function stateStep({ character, item, effect, keys = {}, added }: Upgrade): Reshape<JsonObject> {
  const byKey = new Map(Object.entries(keys))
  for (const [key, reshape] of Object.entries({ characters: character, items: item, effects: effect })) {
    if (!reshape) continue
    const member = remembering(reshape)
    byKey.set(key, (collection) => ({ [key]: mapMembers(collection, member) }))
  }
  for (const [key, reshape] of byKey) byKey.set(key, remembering(reshape))

  return (state) => {
    const rows = Object.entries(state).flatMap(([key, value]) => {
      const reshape = byKey.get(key)
      return reshape ? Object.entries(reshape(value)) : [[key, value] as const]
    })
    return { ...added, ...Object.fromEntries(rows) }
  }
}

const through = (steps: Reshape<JsonObject>[], start: JsonObject): JsonObject =>
  steps.reduce((json, step) => step(json), start)

export function upgraderOf(upgrades: readonly Upgrade[]): Upgrader {
  const stateSteps = upgrades.map(stateStep)
  const eventSteps = upgrades.flatMap(({ event }) => event ?? [])
  return {
    state: (state) => through(stateSteps, state),
    events: (events) => asList(events).map((event) => through(eventSteps, asObject(event))),
  }
}
