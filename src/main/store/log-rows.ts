import type { Database, Statement } from 'better-sqlite3'
import { plainText, type LogLine } from '@shared/log/describe'
import type { Entry, GameEvent } from '@shared/log/events'
import { BARE_TURN, tagsOf, type LogFilter } from '@shared/log/filter'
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

const spaced = (tags: string): string => ` ${tags} `

/** `instr` takes the GM's search as plain text, and finds an empty one everywhere. */
const MATCHING = `SELECT id, written, undone, events FROM log
  WHERE instr(words, @text) AND instr(tags, @who) AND instr(tags, @kind) AND ended >= @from AND began < @to
    AND NOT instr(tags, @without)`

type Bound = Record<'text' | 'who' | 'kind' | 'without', string> & Record<'from' | 'to', number>

const bound = ({
  text = '',
  who,
  kind,
  noTurns,
  from = 0,
  to = Number.MAX_SAFE_INTEGER,
}: LogFilter): Bound => ({
  text: nameKey(text),
  who: who ? spaced(who) : '',
  kind: kind ? spaced(kind) : '',
  without: spaced(noTurns ? BARE_TURN : 'nothing'),
  from,
  to,
})

/** The log. It only grows: an undone entry stays, marked. */
export class LogRows {
  private readonly insert: Statement<[number, Buffer, number, number, string, string]>
  private readonly mark: Statement<[number, number], Row>
  private readonly older: Statement<[Bound & { before: number; limit: number }], Row>
  private readonly newer: Statement<[Bound & { since: number }], Row>

  constructor(db: Database) {
    this.insert = db.prepare(
      'INSERT INTO log (written, events, began, ended, tags, words) VALUES (?, ?, ?, ?, ?, ?)',
    )
    this.mark = db.prepare('UPDATE log SET undone = ? WHERE id = ? RETURNING id, written, undone, events')
    this.older = db.prepare(`${MATCHING} AND id < @before ORDER BY id DESC LIMIT @limit`)
    this.newer = db.prepare(`${MATCHING} AND id >= @since ORDER BY id`)
  }

  add(events: GameEvent[], lines: LogLine[], span: { began: number; ended: number }, written: number): Entry {
    const words = nameKey(lines.map(plainText).join(' '))
    const { lastInsertRowid } = this.insert.run(
      written,
      pack(events),
      span.began,
      span.ended,
      spaced(tagsOf(events).join(' ')),
      words,
    )
    return { id: Number(lastInsertRowid), written, events, undone: false }
  }

  setUndone(id: number, undone: boolean): Entry {
    const row = this.mark.get(Number(undone), id)
    if (!row) throw new FileFault('damaged')
    return entryOf(row)
  }

  /** Newest first. */
  page({
    before = Number.MAX_SAFE_INTEGER,
    limit,
    filter = {},
  }: {
    before?: number
    limit: number
    filter?: LogFilter
  }): Entry[] {
    return this.older.all({ ...bound(filter), before, limit }).map(entryOf)
  }

  /** Oldest first, one at a time, so that a long log is never all in memory. */
  *all(filter: LogFilter, since = 0): Generator<Entry> {
    for (const row of this.newer.iterate({ ...bound(filter), since })) yield entryOf(row)
  }

  /** Every entry since the start of play was last marked. */
  sincePlayBegan(): Generator<Entry> {
    const marks = this.page({ limit: -1, filter: { kind: 'starts' } })
    return this.all({}, marks.find(({ undone }) => !undone)?.id)
  }
}
