import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { campaign } from '@shared/engine/campaign'
import { describe } from '@shared/engine/describe'
import { damagedIfThrown, FileFault } from '../disk/faults'
import { HistoryRows } from '../rows/history-rows'
import { unpack } from '../rows/packing'
import { readStoredState } from '../rows/state-rows'
import { readId } from './identity'
import { isLatest, upgraderFor } from './migrations'
import { eventsOf } from './upgrade-log'

const patches = z.array(z.object({ op: z.enum(['add', 'remove', 'replace']), path: z.array(z.unknown()) }))
const part = z.object({ undo: patches })
const step = part.extend({ redo: patches })

type PlayTable = 'log' | 'history' | 'parts'

export interface PlayRow {
  events: Buffer
  patches: Buffer
  script?: string | null
}

/** For each table that grows with play, what throws unless a row of it reads, in the format that `db` has. */
export function rowChecks(db: Database): Record<PlayTable, (row: PlayRow) => void> {
  const upgrader = upgraderFor(db)
  return {
    log: ({ events, script }) =>
      damagedIfThrown(() => {
        describe(eventsOf(unpack(events), upgrader))
        if (script) JSON.parse(script)
      }),
    history: (row) =>
      damagedIfThrown(() => {
        step.parse(unpack(row.patches))
      }),
    parts: (row) =>
      damagedIfThrown(() => {
        part.parse(unpack(row.patches))
      }),
  }
}

/** Reads every page, which takes about half a second a gigabyte. */
export function checkPages(db: Database): void {
  if (db.pragma('main.quick_check(1)', { simple: true }) !== 'ok') throw new FileFault('damaged')
}

/** All but the insides of the log and the undo steps. */
export function checkPresent(db: Database): void {
  checkPages(db)
  readId(db)
  const stored = readStoredState(db)
  damagedIfThrown(() => campaign.parse(upgraderFor(db).state(stored)))
  new HistoryRows(db).head()
}

export function checkRows(db: Database, table: PlayTable): void {
  const check = rowChecks(db)[table]
  for (const row of db.prepare<[], PlayRow>(`SELECT * FROM ${table}`).iterate()) check(row)
}

/** A file is sound only if every row of it reads. One of an older format is read as its upgrade would be. */
export function checkWhole(db: Database): void {
  checkPresent(db)
  checkRows(db, 'log')
  checkRows(db, 'history')
  if (isLatest(db)) checkRows(db, 'parts')
}
