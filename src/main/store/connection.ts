import { randomUUID } from 'node:crypto'
import { existsSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import type { Campaign } from '@shared/campaign/model'
import { FileFault } from './faults'
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from './schema'
import { StateRows } from './state-rows'

/** Not WAL: a GM copies and mails the one file, and a copy of an open WAL file lacks its latest commits. */
const PRAGMAS = ['journal_mode = DELETE', 'synchronous = EXTRA', 'fullfsync = ON']

function harden(db: Database.Database): void {
  for (const pragma of PRAGMAS) db.pragma(pragma)
}

/** Opens a campaign. Nothing is written until the file is known to be ours, and no newer than we are. */
export function connect(path: string, waitMs: number): Database.Database {
  if (statSync(path).isDirectory()) throw new FileFault('folder')
  const db = new Database(path, { fileMustExist: true, timeout: waitMs })
  try {
    db.pragma('trusted_schema = OFF')
    db.pragma('cell_size_check = ON')
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw new FileFault('foreign')
    if (Number(db.pragma('user_version', { simple: true })) > FORMAT_VERSION) throw new FileFault('newer')
    harden(db)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Builds the file under another name first, so that a crash never leaves half a campaign. */
export function createFile(path: string, campaign: Campaign): void {
  statSync(dirname(path))
  if (existsSync(path)) throw new FileFault('exists')
  const draft = `${path}.${randomUUID()}.tmp`
  try {
    const db = new Database(draft)
    try {
      harden(db)
      db.transaction(() => {
        db.pragma(`application_id = ${APPLICATION_ID}`)
        db.pragma(`user_version = ${FORMAT_VERSION}`)
        db.exec(SCHEMA)
        new StateRows(db).write(campaign)
      })()
    } finally {
      db.close()
    }
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}
