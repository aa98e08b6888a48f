import { accessSync, constants, statSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { FileFault } from '../disk/faults'
import { realPathOf } from '../disk/file-watch'
import { formatOf, latestFormat, MIGRATIONS } from './migrations'
import { APPLICATION_ID, FIRST_SCHEMA } from './schema'

/** Not WAL: a GM copies and mails the one file, and a copy of an open WAL file lacks its latest commits. */
const PRAGMAS = ['journal_mode = DELETE', 'synchronous = EXTRA', 'fullfsync = ON']

const TABLES = `SELECT sql FROM sqlite_schema WHERE NOT (type = 'table' AND name LIKE 'sqlite_stat_') ORDER BY name`

/** In kilobytes. A check reads every page once, and must not leave a long log in memory. */
export const SMALL_CACHE = 'cache_size = -2000'

/** Makes an empty database into a campaign file that lacks only its state. */
export function buildTables(db: Database.Database, format = latestFormat()): void {
  db.pragma(`application_id = ${APPLICATION_ID}`)
  db.pragma(`user_version = ${format}`)
  db.exec([FIRST_SCHEMA, ...MIGRATIONS.slice(0, format - 1).map(({ sql = '' }) => sql)].join(';'))
}

const schemaOf = (db: Database.Database): string =>
  db.prepare(TABLES).pluck().all().join().replace(/\s+/g, ' ')

/** Ours, no newer than we are, and with no table, trigger or view but our own. It writes nothing. */
export function checkSchema(db: Database.Database): void {
  const format = formatOf(db)
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID || format < 1)
    throw new FileFault('foreign')
  if (format > latestFormat()) throw new FileFault('newer')
  const pattern = new Database(':memory:')
  buildTables(pattern, format)
  const expected = schemaOf(pattern)
  pattern.close()
  if (schemaOf(db) !== expected) throw new FileFault('tampered')
}

/** The journal is made beside the file, so the folder counts too. */
export function checkWritable(path: string): void {
  for (const one of [path, dirname(realPathOf(path))]) accessSync(one, constants.W_OK)
}

/** SQLite silently opens for reading a file that it may not write, and the connection stays so. */
export function checkConnection(db: Database.Database): void {
  db.exec('DELETE FROM head WHERE 0')
}

/** Gives the connection to `use`, and closes it if `use` throws. */
export function connect<T>(path: string, waitMs: number, use: (db: Database.Database) => T): T {
  if (statSync(path).isDirectory()) throw new FileFault('folder')
  const db = new Database(path, { fileMustExist: true, timeout: waitMs })
  try {
    db.pragma('trusted_schema = OFF')
    db.pragma('cell_size_check = ON')
    db.pragma(SMALL_CACHE)
    checkSchema(db)
    for (const pragma of PRAGMAS) db.pragma(pragma)
    return use(db)
  } catch (error) {
    db.close()
    throw error
  }
}

/** Uses a file for a moment, in whatever format it has. */
export function peek<T>(path: string, read: (db: Database.Database) => T, { waitMs = 2000 } = {}): T {
  return connect(path, waitMs, (db) => {
    const found = read(db)
    db.close()
    return found
  })
}
