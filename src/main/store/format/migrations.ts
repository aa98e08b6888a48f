import type { Database } from 'better-sqlite3'
import { UPGRADES } from '@shared/engine/upgrades/formats'
import type { Upgrade } from '@shared/engine/upgrades/upgrade'
import { upgraderOf, type Upgrader } from '@shared/engine/upgrades/upgrader'

/** One step from a format to the next: what becomes of the campaign, and of the tables that hold it. */
export interface Migration extends Upgrade {
  sql?: string
}

/**
 * By the format that brings them. New files are built with these too, so every file of a format has one schema.
 * A table needs a primary key of one column, by which the mirror follows its rows.
 */
const TABLE_CHANGES: Record<number, string> = {
  2: `CREATE TABLE identity (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
      INSERT INTO identity VALUES (lower(hex(randomblob(16))))`,
  // JSON: the command, dice and ids by which an entry is played again. Null where there are none.
  3: 'ALTER TABLE log ADD COLUMN script TEXT',
}

/** In order: the first takes format 1 to format 2. */
export const MIGRATIONS: readonly Migration[] = UPGRADES.map((upgrade, index) => ({
  ...upgrade,
  sql: TABLE_CHANGES[index + 2],
}))

export const formatOf = (db: Database): number => Number(db.pragma('user_version', { simple: true }))

export const latestFormat = (): number => MIGRATIONS.length + 1

export const isLatest = (db: Database): boolean => formatOf(db) === latestFormat()

export const stepsDue = (db: Database): Migration[] => MIGRATIONS.slice(formatOf(db) - 1)

/** Reads a file's rows as the latest format has them, whatever format it is in. */
export const upgraderFor = (db: Database): Upgrader => upgraderOf(stepsDue(db))
