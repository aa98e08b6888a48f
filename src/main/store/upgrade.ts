import { rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Register } from './backups/register'
import { notBackedUp, type BackupShelf } from './backups/shelf'
import { faultOf, orFail, unlessFaulty, withFile } from './disk/faults'
import { buildTables, checkConnection, checkWritable, peek } from './format/connection'
import { writeId } from './format/identity'
import { migrate } from './format/migrate'
import { formatOf, isLatest } from './format/migrations'
import type { ShowProgress } from './format/progress'
import { checkPages, checkPresent, checkRows } from './format/soundness'
import { takeRowsOf } from './rows/tables'

export interface Opened {
  db: Database.Database
  /** Why nothing can be saved, if the campaign can only be shown. */
  obstacle?: Refusal
  /** Whether the file lacked play that was last seen in it, which has been put on the shelf. */
  foundLoss?: boolean
}

/** Faults that stop an upgrade from being saved, and may not stop the campaign from being read. */
const UNWRITABLE = ['readOnly', 'noBackup', 'full', 'damaged']

/** Gives the backup's path. */
function backUp(path: string, shelf: BackupShelf): string {
  const copyTo = (draft: string): unknown =>
    peek(path, (reader) => reader.prepare('VACUUM INTO ?').run(draft))
  const made = withFile(shelf.folder, () => shelf.add('migration', copyTo, checkPages))
  return orFail(isRefusal(made) ? notBackedUp(made) : made)
}

function upgradeInPlace(db: Database.Database, register: Register, show?: ShowProgress): Opened {
  const path = db.name
  let backup: string | undefined
  const attempt = db.transaction(() => {
    // Asked again under the lock: another process may have got there first.
    if (isLatest(db)) return undefined
    // An undo step that cannot be read only ends undo there.
    checkPresent(db)
    checkRows(db, 'log')
    checkWritable(path)
    checkConnection(db)
    const id = register.idFor(db, path)
    const shelf = register.shelfOf(id)
    const foundLoss = orFail(shelf.rescueOlderMirrors(path))
    backup = backUp(path, shelf)
    migrate(db, path, show)
    writeId(db, id)
    return { shelf, foundLoss }
  })
  try {
    const upgraded = attempt.immediate()
    if (!upgraded) return { db }
    unlessFaulty(() => upgraded.shelf.dropOlderMirrors())
    unlessFaulty(() => register.settle(db, path))
    return { db, foundLoss: upgraded.foundLoss }
  } catch (error) {
    // The file is as it was, and each new attempt would add another backup of it.
    if (backup && !isLatest(db)) rmSync(backup, { force: true })
    throw error
  }
}

/** SQLite keeps a database with no name in memory while it is small, then in a temporary file. */
function upgradedCopy(db: Database.Database, show?: ShowProgress): Database.Database {
  checkPresent(db)
  const copy = new Database('')
  try {
    buildTables(copy, formatOf(db))
    copy.transaction(() => takeRowsOf(copy, db.name))()
    copy.exec('DETACH other')
    migrate(copy, db.name, show)
    return copy
  } catch (error) {
    copy.close()
    throw error
  }
}

function onlyShown(db: Database.Database, obstacle: Refusal, show?: ShowProgress): Opened {
  if (isLatest(db)) return { db, obstacle }
  const copy = upgradedCopy(db, show)
  db.close()
  return { db: copy, obstacle }
}

/**
 * Brings a file to the latest format, after a backup. If it may not be written, or the backup cannot be,
 * it is left as it is, and an upgraded copy is given, to be read.
 */
export function upgrade(db: Database.Database, register: Register, show?: ShowProgress): Opened {
  if (register.isShelved(db.name)) return onlyShown(db, faultOf(db.name, 'shelved'), show)
  if (isLatest(db)) return { db }
  const outcome = withFile(db.name, () => upgradeInPlace(db, register, show))
  return isRefusal(outcome) && UNWRITABLE.includes(outcome.code)
    ? onlyShown(db, outcome, show)
    : orFail(outcome)
}
