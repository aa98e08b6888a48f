import type { Database } from 'better-sqlite3'
import { tablesOf } from './tables'

/** `values` is the whole row for a put, and its key for a drop. */
export interface RowChange {
  how: 'put' | 'drop'
  table: string
  values: unknown[]
}

/** Hears every row that a connection writes. Its triggers are the connection's own, and never in the file. */
export class RowTap {
  private heard: RowChange[] | undefined

  constructor(db: Database) {
    db.function('hear', { varargs: true }, (how: RowChange['how'], table: string, ...values: unknown[]) => {
      this.heard?.push({ how, table, values })
      return null
    })
    for (const { name, key, columns } of tablesOf(db)) {
      const put = `'put', '${name}', ${columns.map((column) => `NEW.${column}`).join()}`
      const heard = { INSERT: put, UPDATE: put, DELETE: `'drop', '${name}', OLD.${key}` }
      for (const [verb, what] of Object.entries(heard))
        db.exec(
          `CREATE TEMP TRIGGER ${verb}_${name} AFTER ${verb} ON main.${name} BEGIN SELECT hear(${what}); END`,
        )
    }
  }

  during<T>(work: () => T): { result: T; changes: RowChange[] } {
    const changes: RowChange[] = []
    this.heard = changes
    try {
      return { result: work(), changes }
    } finally {
      this.heard = undefined
    }
  }
}
