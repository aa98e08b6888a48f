import type { Database, Statement } from 'better-sqlite3'
import { plainText, type LogLine } from '@shared/log/describe'
import type { Entry, GameEvent } from '@shared/log/events'
import { nameKey } from '@shared/names'
import { FileFault } from './faults'
import { pack, unpack } from './packing'

interface Row {
  id: number
  written: number
  undone: number
  events: Buffer
}

const entryOf = ({ id, written, undone, events }: Row): Entry => ({
  id,
  written,
  undone: undone === 1,
  events: unpack(events) as GameEvent[],
})

/** The log. It only grows: an undone entry stays, marked. */
export class LogRows {
  private readonly insert: Statement<[number, Buffer, number, number, string, string]>
  private readonly mark: Statement<[number, number], Row>
  private readonly older: Statement<[number, number], Row>

  constructor(db: Database) {
    this.insert = db.prepare(
      'INSERT INTO log (written, events, began, ended, tags, words) VALUES (?, ?, ?, ?, ?, ?)',
    )
    this.mark = db.prepare('UPDATE log SET undone = ? WHERE id = ? RETURNING id, written, undone, events')
    this.older = db.prepare(
      'SELECT id, written, undone, events FROM log WHERE id < ? ORDER BY id DESC LIMIT ?',
    )
  }

  add(events: GameEvent[], lines: LogLine[], span: { began: number; ended: number }, written: number): Entry {
    const words = nameKey(lines.map(plainText).join(' '))
    const { lastInsertRowid } = this.insert.run(written, pack(events), span.began, span.ended, '', words)
    return { id: Number(lastInsertRowid), written, events, undone: false }
  }

  setUndone(id: number, undone: boolean): Entry {
    const row = this.mark.get(Number(undone), id)
    if (!row) throw new FileFault('damaged')
    return entryOf(row)
  }

  /** Newest first. */
  page({ before = Number.MAX_SAFE_INTEGER, limit }: { before?: number; limit: number }): Entry[] {
    return this.older.all(before, limit).map(entryOf)
  }
}
