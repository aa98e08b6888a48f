import type { Database, Statement } from 'better-sqlite3'
import type { Id } from '@shared/base/fields'
import { nameKey } from '@shared/base/names'
import type { Script } from '@shared/engine/apply'
import { plainText, type LogLine } from '@shared/engine/describe'
import type { Entry, GameEvent } from '@shared/engine/events'
import { BARE_TURN, introduces, tagsOf, type LogFilter } from '@shared/features/log/filter'
import { holdsAll, searchTerms } from '@shared/features/log/search'
import { FileFault } from '../disk/faults'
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

/** What searches and filters read of an entry. */
export const searchColumns = (events: GameEvent[], lines: LogLine[]): { tags: string; words: string } => ({
  tags: spaced(tagsOf(events).join(' ')),
  words: nameKey(lines.map(plainText).join(' ')),
})

/** `instr` finds an empty tag everywhere. The words come last, as they cost the most to match. */
const MATCHING = `SELECT id, written, undone, events FROM log
  WHERE id >= @since AND instr(tags, @who) AND instr(tags, @kind) AND ended >= @from AND began < @to
    AND NOT instr(tags, @without) AND (@terms = '' OR holds_all(words, @terms))`

/** No term holds a line break. */
const BETWEEN_TERMS = '\n'

type Bound = Record<'terms' | 'who' | 'kind' | 'without', string> & Record<'from' | 'to' | 'since', number>

/** The log. It only grows: an undone entry stays, marked. */
export class LogRows {
  private readonly insert: Statement<[number, Buffer, number, number, string, string, string | null]>
  private readonly mark: Statement<[number, number], Row>
  private readonly older: Statement<[Bound & { before: number; limit: number }], Row>
  private readonly newer: Statement<[Bound], Row>
  private readonly firstStanding: Statement<[string], Row>

  constructor(db: Database) {
    db.function('holds_all', { deterministic: true, directOnly: true }, (words: string, terms: string) =>
      Number(holdsAll(words, terms.split(BETWEEN_TERMS))),
    )
    this.insert = db.prepare(
      'INSERT INTO log (written, events, began, ended, tags, words, script) VALUES (?, ?, ?, ?, ?, ?, ?)',
    )
    this.mark = db.prepare('UPDATE log SET undone = ? WHERE id = ? RETURNING id, written, undone, events')
    this.older = db.prepare(`${MATCHING} AND id < @before ORDER BY id DESC LIMIT @limit`)
    this.newer = db.prepare(`${MATCHING} ORDER BY id`)
    this.firstStanding = db.prepare(
      'SELECT id, written, undone, events FROM log WHERE NOT undone AND instr(tags, ?) ORDER BY id LIMIT 1',
    )
  }

  add(events: GameEvent[], lines: LogLine[], span: { began: number; ended: number }, script?: Script): Entry {
    const written = Date.now()
    const { tags, words } = searchColumns(events, lines)
    const { lastInsertRowid } = this.insert.run(
      written,
      pack(events),
      span.began,
      span.ended,
      tags,
      words,
      script ? JSON.stringify(script) : null,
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
    return this.older.all({ ...this.bound(filter), before, limit }).map(entryOf)
  }

  /** Oldest first, one at a time, so that a long log is never all in memory. */
  *all(filter: LogFilter): Generator<Entry> {
    for (const row of this.newer.iterate(this.bound(filter))) yield entryOf(row)
  }

  /** Every entry since the start of play was last marked. */
  sincePlayBegan(): Generator<Entry> {
    const marks = this.page({ limit: -1, filter: { kind: 'starts' } })
    return this.all({ since: marks.find(({ undone }) => !undone)?.id })
  }

  private bound({
    text = '',
    who,
    kind,
    noTurns,
    from = 0,
    to = Number.MAX_SAFE_INTEGER,
    since = 0,
  }: LogFilter): Bound {
    return {
      terms: searchTerms(text).join(BETWEEN_TERMS),
      who: who ? spaced(who) : '',
      kind: kind ? spaced(kind) : '',
      without: spaced(noTurns ? BARE_TURN : 'nothing'),
      from,
      to,
      since: who ? Math.max(since, this.arrivalOf(who)) : since,
    }
  }

  /**
   * The entry that brought a character in, or 0 if none did. Undo frees an id, so earlier entries that
   * bear it are about someone else; all of those are undone.
   */
  private arrivalOf(character: Id): number {
    const row = this.firstStanding.get(spaced(character))
    return row && introduces(entryOf(row).events, character) ? row.id : 0
  }
}
