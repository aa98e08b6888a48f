import { rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Register } from './backups/register'
import { notBackedUp, type BackupShelf } from './backups/shelf'
import { orFail, unlessFaulty, withFile } from './disk/faults'
import { buildTables, checkConnection, checkWritable, peek } from './format/connection'
import { newId, readId, writeId } from './format/identity'
import { migrate } from './format/migrate'
import { formatOf, isLatest } from './format/migrations'
import type { ShowProgress } from './format/progress'
import { checkPages } from './format/soundness'
import { takeRowsOf } from './rows/tables'

/** Faults that stop an upgrade from being saved, and not the campaign from being read. */
const UNWRITABLE = ['readOnly', 'noBackup', 'full']

/** Gives the backup's path. Any play that only a mirror holds is shelved before it. */
function backUp(path: string, shelf: BackupShelf): string {
  const copyTo = (draft: string): unknown =>
    peek(path, (reader) => reader.prepare('VACUUM INTO ?').run(draft))
  orFail(shelf.rescueOlderMirrors(path))
  const made = withFile(shelf.folder, () => shelf.add('migration', copyTo, checkPages))
  return orFail(isRefusal(made) ? notBackedUp(made) : made)
}

/** Under the file's write lock. Gives what is left to do in the home folder once the upgrade is on disk. */
function backUpAndMigrate(db: Database.Database, register: Register, show?: ShowProgress): () => void {
  const path = db.name
  checkPages(db)
  checkWritable(path)
  checkConnection(db)
  // Format 1 has no id, and a copy must leave its original's backups and mirror alone.
  const found = readId(db)
  const ownId = found !== null && !register.isCopy(found, path) ? found : undefined
  const shelf = ownId ? register.shelfOf(ownId) : register.shelfByPath(path)
  const backup = backUp(path, shelf)
  try {
    migrate(db, path, show)
  } catch (error) {
    // The file is as it was, and each new attempt would add another.
    rmSync(backup, { force: true })
    throw error
  }
  if (ownId) return () => shelf.dropOlderMirrors()
  const id = newId()
  writeId(db, id)
  return () => {
    register.adopt(id, path)
    register.settle(id, path, 'replaced')
  }
}

/** SQLite keeps a database with no name in memory while it is small, then in a temporary file. */
function upgradedCopy(db: Database.Database, show?: ShowProgress): Database.Database {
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

/**
 * Brings a file to the latest format, after a backup. If either cannot be written, the file is left as it is,
 * and an upgraded copy is given, to be read, with the reason that nothing can be saved.
 */
export function upgrade(
  db: Database.Database,
  register: Register,
  show?: ShowProgress,
): { db: Database.Database; obstacle?: Refusal } {
  if (isLatest(db)) return { db }
  // Asked again under the lock: another process may have got there first.
  const attempt = db.transaction(() => (isLatest(db) ? undefined : backUpAndMigrate(db, register, show)))
  const outcome = withFile(db.name, () => attempt.immediate())
  if (isRefusal(outcome) && UNWRITABLE.includes(outcome.code)) {
    const copy = upgradedCopy(db, show)
    db.close()
    return { db: copy, obstacle: outcome }
  }
  const tidyHome = orFail(outcome)
  if (tidyHome) unlessFaulty(tidyHome)
  return { db }
}
