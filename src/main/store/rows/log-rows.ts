import type { Database, Statement } from 'better-sqlite3'
import type { Id } from '@shared/base/fields'
import { nameKey } from '@shared/base/names'
import type { Script } from '@shared/engine/apply'
import { describe, plainText, type LogLine } from '@shared/engine/describe'
import { stands, type Entry, type GameEvent } from '@shared/engine/events'
import { BARE_TURN, introducedAs, tagsOf, type LogFilter } from '@shared/features/log/filter'
import { holdsAll, searchTerms } from '@shared/features/log/search'
import { FileFault } from '../disk/faults'
import { pack, unpack } from './packing'
import { Scribe, type Writer } from './scribe'

type Link = 'corrects' | 'struckBy' | 'partOf' | 'replaces' | 'replacedBy' | 'lostTo'

interface Row extends Record<Link | 'dropped', number | null> {
  id: number
  written: number
  undone: number
  correctable: number
  events: Buffer
}

/** An act that a correction would play again: one that stands, or that an earlier correction dropped. */
export const IN_PLAY = 'script IS NOT NULL AND NOT undone AND struckBy IS NULL'

/** It alone has no script and is no correction, but for the entries of the oldest formats, which precede it. */
export const LAST_UPGRADE = 'SELECT coalesce(max(id), 0) FROM log WHERE script IS NULL AND corrects IS NULL'

const ENTRIES = `SELECT id, written, undone, events, corrects, struckBy, partOf, replaces, dropped, lostTo,
    (SELECT id FROM log AS later WHERE later.replaces = log.id AND NOT later.undone) AS replacedBy,
    ${IN_PLAY} AND id > (${LAST_UPGRADE}) AS correctable
  FROM log`

const entryOf = ({ id, written, undone, events, correctable, dropped, ...links }: Row): Entry => ({
  id,
  written,
  undone: undone === 1,
  events: unpack(events) as GameEvent[],
  correctable: correctable === 1,
  ...(dropped && { dropped: true }),
  ...Object.fromEntries(Object.entries(links).filter(([, entry]) => entry !== null)),
})

const spaced = (tags: string): string => ` ${tags} `

/** What searches and filters read of an entry. */
export const searchColumns = (events: GameEvent[], lines: LogLine[]): { tags: string; words: string } => ({
  tags: spaced(tagsOf(events).join(' ')),
  words: nameKey(lines.map(plainText).join(' ')),
})

/** An entry's events, as they are stored. */
export interface Told {
  events: Buffer
  tags: string
  words: string
}

export const toldOf = (events: GameEvent[], lines = describe(events)): Told => ({
  events: pack(events),
  ...searchColumns(events, lines),
})

interface Particulars extends Pick<Entry, 'corrects' | 'partOf' | 'replaces' | 'dropped'> {
  began: number
  ended: number
  script?: Script
}

/** `instr` finds an empty tag everywhere. The words come last, as they cost the most to match. */
const MATCHING = `${ENTRIES}
  WHERE id >= @since AND instr(tags, @who) AND instr(tags, @kind) AND ended >= @from AND began < @to
    AND NOT (@noStruck AND (struckBy IS NOT NULL OR (undone AND partOf IS NOT NULL)))
    AND NOT instr(tags, @without) AND (@terms = '' OR holds_all(words, @terms))`

/** No term holds a line break. */
const BETWEEN_TERMS = '\n'

type Bound = Record<'terms' | 'who' | 'kind' | 'without', string> &
  Record<'from' | 'to' | 'since' | 'noStruck', number>

/** The log. It only grows: an entry that is undone or struck out stays, marked. */
export class LogRows {
  private readonly insert: Writer<unknown[]>
  private readonly one: Statement<[number], Row>
  private readonly mark: Writer<[number, number]>
  private readonly last: Statement<[], number | null>
  private readonly older: Statement<[Bound & { before: number; limit: number }], Row>
  private readonly newer: Statement<[Bound], Row>
  private readonly firstStanding: Statement<[string], Row>

  constructor(db: Database, scribe = new Scribe(db)) {
    db.function('holds_all', { deterministic: true, directOnly: true }, (words: string, terms: string) =>
      Number(holdsAll(words, terms.split(BETWEEN_TERMS))),
    )
    this.insert = scribe.writer(
      `INSERT INTO log (written, events, began, ended, tags, words, script, corrects, partOf, replaces, dropped)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    this.one = db.prepare(`${ENTRIES} WHERE id = ?`)
    this.mark = scribe.writer('UPDATE log SET undone = ? WHERE id = ?')
    this.last = db.prepare<[], number | null>('SELECT max(id) FROM log').pluck()
    this.older = db.prepare(`${MATCHING} AND id < @before ORDER BY id DESC LIMIT @limit`)
    this.newer = db.prepare(`${MATCHING} ORDER BY id`)
    this.firstStanding = db.prepare(
      `${ENTRIES} WHERE NOT undone AND struckBy IS NULL AND dropped IS NULL AND instr(tags, ?) ORDER BY id LIMIT 1`,
    )
  }

  add({ events, tags, words }: Told, particulars: Particulars): Pick<Entry, 'id' | 'written'> {
    const { began, ended, script, corrects, partOf, replaces, dropped } = particulars
    const written = Date.now()
    const { lastInsertRowid } = this.insert(
      written,
      events,
      began,
      ended,
      tags,
      words,
      script ? JSON.stringify(script) : null,
      corrects,
      partOf,
      replaces,
      dropped ? 1 : null,
    )
    return { id: Number(lastInsertRowid), written }
  }

  get nextId(): number {
    return (this.last.get() ?? 0) + 1
  }

  find(id: number): Entry | undefined {
    const row = this.one.get(id)
    return row && entryOf(row)
  }

  /** An entry that the file itself names. */
  get(id: number): Entry {
    const entry = this.find(id)
    if (!entry) throw new FileFault('damaged')
    return entry
  }

  setUndone(id: number, undone: boolean): void {
    this.mark(Number(undone), id)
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
    return this.all({ since: marks.find(stands)?.id })
  }

  /** The entry that has taken this one's place through any corrections, or else itself, if the log holds it. */
  heirOf({ id, written }: Pick<Entry, 'id' | 'written'>): Entry | undefined {
    let heir = this.find(id)
    if (heir?.written !== written) return undefined
    while (heir.replacedBy !== undefined && heir.replacedBy > heir.id) heir = this.get(heir.replacedBy)
    return heir
  }

  /** Differs for each character that has borne an id, and holds when a correction plays the arrival again. */
  arrivalMark(character: Id): string {
    let entry = this.find(this.arrivalOf(character))
    if (!entry) return ''
    const name = introducedAs(entry.events, character)
    while (entry.replaces !== undefined && entry.replaces < entry.id) entry = this.get(entry.replaces)
    return [entry.id, entry.written, name].join(' ')
  }

  private bound({
    text = '',
    who,
    kind,
    noTurns,
    from = 0,
    to = Number.MAX_SAFE_INTEGER,
    since = 0,
    noStruck = false,
  }: LogFilter): Bound {
    return {
      terms: searchTerms(text).join(BETWEEN_TERMS),
      who: who ? spaced(who) : '',
      kind: kind ? spaced(kind) : '',
      without: spaced(noTurns ? BARE_TURN : 'nothing'),
      noStruck: Number(noStruck),
      from,
      to,
      since: who ? Math.max(since, this.arrivalOf(who)) : since,
    }
  }

  /**
   * The entry that brought a character in, or 0 if none did. Undo frees an id, so earlier entries that
   * bear it are about someone else; none of those stands.
   */
  private arrivalOf(character: Id): number {
    const row = this.firstStanding.get(spaced(character))
    return row && introducedAs(entryOf(row).events, character) !== undefined ? row.id : 0
  }
}
