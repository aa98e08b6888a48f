import type { Database } from 'better-sqlite3'
import { applyPatches, enablePatches, freeze, type Patch } from 'immer'
import type { JsonObject } from '@shared/engine/upgrades/upgrade'
import type { Upgrader } from '@shared/engine/upgrades/upgrader'
import type { Direction } from '../rows/history-rows'
import { pack, unpack } from '../rows/packing'
import { patchesBetween } from '../rows/patches'

enablePatches()

/** Steps that were given up, because the nearest of them could not be read. */
export interface Loss {
  direction: Direction
  act: string
  steps: number
}

interface Row {
  entry: number
  act: string
  patches: Buffer
}

const WAYS = {
  undo: { back: 'redo', beyond: 'entry < ?', nearestFirst: 'entry DESC', start: 'cursor + 1' },
  redo: { back: 'undo', beyond: 'entry > ?', nearestFirst: 'entry', start: 'cursor' },
} as const

/** Takes one step over the old shape, and gives its patches for the new. Undefined if it cannot be read. */
function step(
  near: JsonObject,
  { patches }: Row,
  direction: Direction,
  upgrader: Upgrader,
): { far: JsonObject; patches: Buffer } | undefined {
  try {
    const far = applyPatches(near, (unpack(patches) as Record<Direction, Patch[]>)[direction])
    const [from, to] = [upgrader.state(near), upgrader.state(far)]
    const both = { [direction]: patchesBetween(from, to), [WAYS[direction].back]: patchesBetween(to, from) }
    return { far, patches: pack(both) }
  } catch {
    return undefined
  }
}

/**
 * Walks from the present as far as undo or redo goes, and writes each step anew for the upgraded states
 * on either side of it. Only one step is in memory at a time.
 */
export function upgradeHistory(
  db: Database,
  present: JsonObject,
  direction: Direction,
  upgrader: Upgrader,
  count: () => void,
): Loss | undefined {
  const { beyond, nearestFirst, start } = WAYS[direction]
  const next = db.prepare<[number], Row>(
    `SELECT * FROM history WHERE ${beyond} ORDER BY ${nearestFirst} LIMIT 1`,
  )
  const rewrite = db.prepare('UPDATE history SET patches = ? WHERE entry = ?')
  let entry = Number(db.prepare(`SELECT ${start} FROM head`).pluck().get())
  let state = freeze(present, true)
  for (let row = next.get(entry); row; row = next.get(entry)) {
    const taken = step(state, row, direction, upgrader)
    if (!taken) {
      const { changes } = db.prepare(`DELETE FROM history WHERE ${beyond}`).run(entry)
      return { direction, act: row.act, steps: changes }
    }
    rewrite.run(taken.patches, row.entry)
    state = taken.far
    entry = row.entry
    count()
  }
  return undefined
}
