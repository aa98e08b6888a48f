import { randomBytes } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { FileFault } from '../disk/faults'
import { formatOf } from './migrations'

/** An id names a folder, so nothing else is taken for one. */
export const isId = (text: string): boolean => /^[\da-f]{32}$/.test(text)

export const newId = (): string => randomBytes(16).toString('hex')

/** The campaign's own id, which its backups follow. Format 1 has none. */
export function readId(db: Database): string | null {
  if (formatOf(db) === 1) return null
  const id = db.prepare<[], string>('SELECT id FROM identity').pluck().get() ?? ''
  if (!isId(id)) throw new FileFault('damaged')
  return id
}

export function writeId(db: Database, id: string): void {
  db.prepare('UPDATE identity SET id = ?').run(id)
}
