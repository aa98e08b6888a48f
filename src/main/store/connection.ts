import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  type PathLike,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import type { Campaign } from '@shared/campaign/model'
import { FileFault } from './faults'
import { formatOf, latestFormat, MIGRATIONS, type Migration } from './migrations'
import { APPLICATION_ID, FIRST_SCHEMA } from './schema'
import { StateRows } from './state-rows'

/** Not WAL: a GM copies and mails the one file, and a copy of an open WAL file lacks its latest commits. */
const PRAGMAS = ['journal_mode = DELETE', 'synchronous = EXTRA', 'fullfsync = ON']

const TABLES = `SELECT sql FROM sqlite_schema WHERE NOT (type = 'table' AND name LIKE 'sqlite_stat_') ORDER BY name`

function buildTables(db: Database.Database, migrations: readonly Migration[]): void {
  db.exec([FIRST_SCHEMA, ...migrations.map(({ sql = '' }) => sql)].join(';'))
}

const schemaOf = (db: Database.Database): string =>
  db.prepare(TABLES).pluck().all().join().replace(/\s+/g, ' ')

/** Ours, no newer than we are, and with no table, trigger or view but our own. It writes nothing. */
export function checkIdentity(db: Database.Database, migrations: readonly Migration[]): void {
  const format = formatOf(db)
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID || format < 1)
    throw new FileFault('foreign')
  if (format > latestFormat(migrations)) throw new FileFault('newer')
  const pattern = new Database(':memory:')
  buildTables(pattern, migrations.slice(0, format - 1))
  const expected = schemaOf(pattern)
  pattern.close()
  if (schemaOf(db) !== expected) throw new FileFault('tampered')
}

/** Reads every page, which takes about half a second a gigabyte. */
export function checkPages(db: Database.Database): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new FileFault('damaged')
}

/** Gives the connection to `use`, and closes it if `use` throws. */
export function connect<T>(
  path: string,
  waitMs: number,
  migrations: readonly Migration[],
  use: (db: Database.Database) => T,
): T {
  if (statSync(path).isDirectory()) throw new FileFault('folder')
  const db = new Database(path, { fileMustExist: true, timeout: waitMs })
  try {
    db.pragma('trusted_schema = OFF')
    db.pragma('cell_size_check = ON')
    checkIdentity(db, migrations)
    for (const pragma of PRAGMAS) db.pragma(pragma)
    return use(db)
  } catch (error) {
    db.close()
    throw error
  }
}

/** Reads a file that nobody else has open, such as a backup. */
export function peek<T>(path: string, read: (db: Database.Database) => T, migrations = MIGRATIONS): T {
  return connect(path, 0, migrations, (db) => {
    const found = read(db)
    db.close()
    return found
  })
}

/** Builds a file under another name first, so that a crash never leaves half of one. */
export function placeWhole(path: string, build: (draft: string) => void, publish = renameSync): void {
  statSync(dirname(path))
  const draft = join(dirname(path), `.${randomUUID()}.tmp`)
  try {
    build(draft)
    const written = openSync(draft, 'r+')
    fsyncSync(written)
    closeSync(written)
    // A journal left by an earlier file of this name would be played into the new one.
    if (!existsSync(path)) rmSync(`${path}-journal`, { force: true })
    publish(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Unlike a rename, a link fails if another process has just made the file. Not every disk has links. */
function publishNew(draft: PathLike, path: PathLike): void {
  try {
    linkSync(draft, path)
  } catch {
    if (existsSync(path)) throw new FileFault('exists')
    renameSync(draft, path)
  }
}

/** A checked, compact copy of an open campaign. It never replaces a file. */
export function copyTo(db: Database.Database, path: string, migrations = MIGRATIONS): void {
  if (existsSync(path)) throw new FileFault('exists')
  placeWhole(
    path,
    (draft) => {
      db.prepare('VACUUM INTO ?').run(draft)
      peek(draft, checkPages, migrations)
    },
    publishNew,
  )
}

export function createFile(path: string, campaign: Campaign): void {
  if (existsSync(path)) throw new FileFault('exists')
  placeWhole(
    path,
    (draft) => {
      const db = new Database(draft)
      try {
        db.transaction(() => {
          db.pragma(`application_id = ${APPLICATION_ID}`)
          db.pragma(`user_version = ${latestFormat(MIGRATIONS)}`)
          buildTables(db, MIGRATIONS)
          new StateRows(db).write(campaign)
        })()
      } finally {
        db.close()
      }
    },
    publishNew,
  )
}
