import { createHash, randomBytes } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { FileFault } from '../disk/faults'
import { formatOf } from './migrations'

/** An id names a folder, so nothing else is taken for one. */
export const isId = (text: string): boolean => /^[\da-f]{32}$/.test(text)

export const newId = (): string => randomBytes(16).toString('hex')

/** The same on every machine and at every attempt. */
export const idFrom = (...facts: (string | number)[]): string =>
  createHash('sha256').update(facts.join('\n')).digest('hex').slice(0, 32)

/** The campaign's own id, which its backups follow. Format 1 has none. */
export function readId(db: Database): string | null {
  if (formatOf(db) === 1) return null
  const id = db.prepare<[], string>('SELECT id FROM identity').pluck().get() ?? ''
  if (!isId(id)) throw new FileFault('damaged')
  return id
}

/** When its first entry was written, which tells campaigns apart where there is no id. No upgrade changes it. */
export const readBirth = (db: Database): number | null =>
  db.prepare<[], number>('SELECT written FROM log ORDER BY id LIMIT 1').pluck().get() ?? null

export function writeId(db: Database, id: string): void {
  db.prepare('UPDATE identity SET id = ?').run(id)
}
