import type { Database, RunResult } from 'better-sqlite3'

/** A statement that was run, with what it was given, and how many rows it changed. */
export interface Write {
  sql: string
  values: unknown[]
  changes: number
}

export type Writer<Values extends unknown[]> = (...values: Values) => RunResult

/**
 * Makes the statements by which an act writes, and notes each as it is run, so that the mirror can run it too.
 * Such a statement must do the same to any copy of the file: it may not read the time, or draw a number.
 */
export class Scribe {
  private noted: Write[] | undefined

  constructor(private readonly db: Database) {}

  writer<Values extends unknown[]>(sql: string): Writer<Values> {
    const statement = this.db.prepare(sql)
    return (...values) => {
      const result = statement.run(...values)
      this.noted?.push({ sql, values, changes: result.changes })
      return result
    }
  }

  during<T>(work: () => T): { result: T; writes: Write[] } {
    const writes: Write[] = []
    this.noted = writes
    try {
      return { result: work(), writes }
    } finally {
      this.noted = undefined
    }
  }
}
