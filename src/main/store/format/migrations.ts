import type { Database } from 'better-sqlite3'
import { describe } from '@shared/engine/describe'
import type { GameEvent } from '@shared/engine/events'
import { FileFault } from '../disk/faults'
import { HistoryRows } from '../rows/history-rows'
import { LogRows } from '../rows/log-rows'
import { StateRows } from '../rows/state-rows'

/** One step from a released format to the next. */
export interface Migration {
  /**
   * Changes to the tables. New files are built with these too, so every file of a format has one schema.
   * A table needs a primary key of one column, by which the mirror follows its rows.
   */
  sql?: string
  /** Rewrites the rows of `state` and `log`. */
  rewrite?: (db: Database) => void
  /** Whether the campaign's shape changes. Old patches would silently misapply to it, so undo is cleared. */
  reshapes: boolean
}

/** In order: the first takes format 1 to format 2. Never edit one that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  {
    sql: `CREATE TABLE identity (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
      INSERT INTO identity VALUES (lower(hex(randomblob(16))))`,
    reshapes: false,
  },
]

export const formatOf = (db: Database): number => Number(db.pragma('user_version', { simple: true }))

export const latestFormat = (migrations: readonly Migration[]): number => migrations.length + 1

/** All the steps or none, with the version set in the same transaction. */
export function migrate(db: Database, migrations: readonly Migration[]): void {
  const upgrade = db.transaction(() => {
    // Read under the lock: another process may have got there first.
    const steps = migrations.slice(formatOf(db) - 1)
    if (steps.length === 0) return
    for (const { sql = '', rewrite } of steps) {
      db.exec(sql)
      rewrite?.(db)
    }
    const { clock } = new StateRows(db).read()
    const undoCleared = steps.some(({ reshapes }) => reshapes)
    if (undoCleared) new HistoryRows(db).clear()
    const events: GameEvent[] = [
      { type: 'migrated', format: latestFormat(migrations), undoCleared, at: clock },
    ]
    new LogRows(db).add(events, describe(events), { began: clock, ended: clock }, Date.now())
    // A program that was waiting for the lock must see that the file has changed under it.
    db.exec('UPDATE head SET revision = revision + 1')
    db.pragma(`user_version = ${latestFormat(migrations)}`)
  })
  try {
    upgrade.immediate()
  } catch (cause) {
    throw new FileFault('migration', { cause })
  }
}
