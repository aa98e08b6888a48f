import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { describe } from '@shared/engine/describe'
import type { GameEvent } from '@shared/engine/events'
import { damagedIfThrown, FileFault } from '../disk/faults'
import { HistoryRows } from '../rows/history-rows'
import { unpack } from '../rows/packing'
import { StateRows } from '../rows/state-rows'
import { readId } from './identity'

const patches = z.array(z.object({ op: z.enum(['add', 'remove', 'replace']), path: z.array(z.unknown()) }))
const step = z.object({ undo: patches, redo: patches })

/** The tables that grow with play: the column that is packed, and how it is read. */
export const PACKED = [
  { table: 'log', column: 'events', read: (blob: Buffer) => describe(unpack(blob) as GameEvent[]) },
  { table: 'history', column: 'patches', read: (blob: Buffer) => step.parse(unpack(blob)) },
]

/** Reads every page, which takes about half a second a gigabyte. */
export function checkPages(db: Database): void {
  if (db.pragma('main.quick_check(1)', { simple: true }) !== 'ok') throw new FileFault('damaged')
}

/** All but the insides of the log and the undo steps. */
export function checkPresent(db: Database): void {
  checkPages(db)
  readId(db)
  new StateRows(db).read()
  new HistoryRows(db).head()
}

/** A file is sound only if every row of it reads. */
export function checkWhole(db: Database): void {
  checkPresent(db)
  for (const { table, column, read } of PACKED)
    for (const blob of db.prepare<[], Buffer>(`SELECT ${column} FROM ${table}`).pluck().iterate())
      damagedIfThrown(() => read(blob))
}
