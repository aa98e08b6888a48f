import type { Database, Statement } from 'better-sqlite3'
import { FileFault } from '../disk/faults'

/** How far play has come. Two copies that were played apart may share a revision, but not their last entry. */
export interface Mark {
  revision: number
  cursor: number
  entry: number | null
  print: string | null
}

const PRINT = `written || ' ' || hex(substr(events, -64))`

export class Marks {
  private readonly latest: Statement<[], Mark>
  private readonly printOf: Statement<[number], string>

  constructor(db: Database) {
    this.latest = db.prepare(
      `SELECT revision, cursor, log.id AS entry, ${PRINT} AS print
        FROM head LEFT JOIN log ON log.id = (SELECT max(id) FROM log)`,
    )
    this.printOf = db.prepare<[number], string>(`SELECT ${PRINT} FROM log WHERE id = ?`).pluck()
  }

  now(): Mark {
    const mark = this.latest.get()
    if (!mark) throw new FileFault('damaged')
    return mark
  }

  /** Whether this file is at `mark`, or was played on from it. */
  passed({ revision, entry, print }: Mark): boolean {
    return this.now().revision >= revision && (entry === null || this.printOf.get(entry) === print)
  }
}
