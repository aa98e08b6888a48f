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
 * A table needs a primary key of one column, by which the mirror compares its rows with the file's.
 */
const TABLE_CHANGES: Record<number, string> = {
  2: `CREATE TABLE identity (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
      INSERT INTO identity VALUES (lower(hex(randomblob(16))))`,
  // JSON: the command, dice and ids by which an entry is played again. Null where there are none.
  3: 'ALTER TABLE log ADD COLUMN script TEXT',
  // The columns are those of `Entry`. A part of a correction is no undo step, so its patches are kept apart from the history.
  4: `ALTER TABLE log ADD COLUMN corrects INTEGER;
      ALTER TABLE log ADD COLUMN struckBy INTEGER;
      ALTER TABLE log ADD COLUMN partOf INTEGER;
      ALTER TABLE log ADD COLUMN replaces INTEGER;
      ALTER TABLE log ADD COLUMN dropped INTEGER;
      ALTER TABLE log ADD COLUMN lostTo INTEGER;
      CREATE INDEX replacements ON log (replaces) WHERE replaces IS NOT NULL;
      CREATE INDEX losses ON log (lostTo) WHERE lostTo IS NOT NULL;
      CREATE INDEX wholes ON log (partOf) WHERE partOf IS NOT NULL;
      CREATE INDEX unscripted ON log (id) WHERE script IS NULL AND corrects IS NULL;
      CREATE TABLE parts (entry INTEGER PRIMARY KEY, patches BLOB NOT NULL) STRICT`,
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
