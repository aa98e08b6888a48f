import Database from 'better-sqlite3'
import type { Refusal } from '@shared/base/refusal'
import type { Register } from './backups/register'
import { notBackedUp } from './backups/shelf'
import { unlessFaulty, withFile } from './disk/faults'
import { checkConnection, checkWritable, peek } from './format/connection'
import { readId } from './format/identity'
import { formatOf, latestFormat, migrate, type Migration } from './format/migrations'
import { checkPages } from './format/soundness'

function backUpAndMigrate(
  db: Database.Database,
  register: Register,
  migrations: readonly Migration[],
): Refusal | undefined {
  // Read under the lock: another process may have got there first.
  if (formatOf(db) === latestFormat(migrations)) return undefined
  checkPages(db)
  const path = db.name
  const readOnly = withFile(path, () => {
    checkWritable(path)
    checkConnection(db)
  })
  if (readOnly) return readOnly
  const before = readId(db)
  const shelf = before === null ? register.shelfByPath(path) : register.shelfOf(before)
  const copyTo = (draft: string): unknown =>
    peek(path, (reader) => reader.prepare('VACUUM INTO ?').run(draft), { migrations })
  const fault = withFile(shelf.folder, () => shelf.add('migration', copyTo, checkPages))
  if (fault) return notBackedUp(fault)
  migrate(db, migrations)
  const id = readId(db)
  if (before === null && id !== null)
    unlessFaulty(() => {
      register.adopt(id, path)
      register.settle(id, path, 'replaced')
    })
  return undefined
}

/**
 * Brings a file to the latest format, after a backup. If either cannot be written, the file is left as it is,
 * and an upgraded copy in memory is given, to be read, with the reason that nothing can be saved.
 */
export function upgrade(
  db: Database.Database,
  register: Register,
  migrations: readonly Migration[],
): { db: Database.Database; obstacle?: Refusal } {
  if (formatOf(db) === latestFormat(migrations)) return { db }
  const obstacle = db.transaction(() => backUpAndMigrate(db, register, migrations)).immediate()
  if (!obstacle) return { db }
  const copy = new Database(db.serialize())
  db.close()
  migrate(copy, migrations)
  return { db: copy, obstacle }
}
