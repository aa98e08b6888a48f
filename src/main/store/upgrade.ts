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

/** Format 1 has no id, and a copy must leave its original's backups and mirror alone. */
function ownIdOf(db: Database.Database, register: Register): string | undefined {
  const id = readId(db)
  return id === null || register.isCopy(id, db.name) ? undefined : id
}

function upgradeInPlace(db: Database.Database, register: Register, show?: ShowProgress): void {
  const path = db.name
  let backup: string | undefined
  const attempt = db.transaction(() => {
    // Asked again under the lock: another process may have got there first.
    if (isLatest(db)) return undefined
    checkPages(db)
    checkWritable(path)
    checkConnection(db)
    const ownId = ownIdOf(db, register)
    backup = backUp(path, ownId ? register.shelfOf(ownId) : register.shelfByPath(path))
    migrate(db, path, show)
    const id = ownId ?? newId()
    writeId(db, id)
    return { id, isNew: !ownId }
  })
  try {
    const upgraded = attempt.immediate()
    if (upgraded) unlessFaulty(() => tidyHome(register, path, upgraded))
  } catch (error) {
    // The file is as it was, and each new attempt would add another backup of it.
    if (backup && !isLatest(db)) rmSync(backup, { force: true })
    throw error
  }
}

function tidyHome(register: Register, path: string, { id, isNew }: { id: string; isNew: boolean }): void {
  register.shelfOf(id).dropOlderMirrors()
  if (!isNew) return
  register.adopt(id, path)
  register.settle(id, path, 'replaced')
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
  const obstacle = withFile(db.name, () => upgradeInPlace(db, register, show))
  if (!isRefusal(obstacle)) return { db }
  if (!UNWRITABLE.includes(obstacle.code)) orFail(obstacle)
  const copy = upgradedCopy(db, show)
  db.close()
  return { db: copy, obstacle }
}
