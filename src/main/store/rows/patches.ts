import { dequal } from 'dequal'
import type { Patch } from 'immer'
import { isObject, type Json, type JsonObject } from '@shared/engine/upgrades/upgrade'

type Path = Patch['path']

/** Immer follows no path through these, and a spell may be called anything. */
const SEALED: Path = ['constructor', '__proto__']

const own = (object: JsonObject, key: string): Json => (Object.hasOwn(object, key) ? object[key] : undefined)

function betweenObjects(from: JsonObject, to: JsonObject, path: Path): Patch[] {
  const keys = new Set([...Object.keys(from), ...Object.keys(to)])
  return [...keys].flatMap((key): Patch[] => {
    const [old, value] = [own(from, key), own(to, key)]
    if (old === value) return []
    if (value === undefined) return [{ op: 'remove', path: [...path, key] }]
    if (old === undefined) return [{ op: 'add', path: [...path, key], value }]
    if (SEALED.includes(key)) return [{ op: 'replace', path: [...path, key], value }]
    return patchesBetween(old, value, [...path, key])
  })
}

/** A shared tail is left alone, so that taking out one member does not rewrite all that follow it. */
function betweenLists(from: Json[], to: Json[], path: Path): Patch[] {
  let tail = 0
  while (tail < Math.min(from.length, to.length) && dequal(from.at(-1 - tail), to.at(-1 - tail))) tail++
  const [old, fresh] = [from.slice(0, from.length - tail), to.slice(0, to.length - tail)]
  const changed = fresh.flatMap((value, index): Patch[] =>
    index < old.length
      ? patchesBetween(old[index], value, [...path, index])
      : [{ op: 'add', path: [...path, index], value }],
  )
  const removed = old.slice(fresh.length).map((): Patch => ({ op: 'remove', path: [...path, fresh.length] }))
  return [...changed, ...removed]
}

/** Patches that turn one value into another, and touch only what differs. Parts that both share cost nothing. */
export function patchesBetween(from: Json, to: Json, path: Path = []): Patch[] {
  if (from === to) return []
  if (isObject(from) && isObject(to)) return betweenObjects(from, to, path)
  if (Array.isArray(from) && Array.isArray(to)) return betweenLists(from, to, path)
  return [{ op: 'replace', path, value: to }]
}
