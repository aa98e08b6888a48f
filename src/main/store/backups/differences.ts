import type { Database } from 'better-sqlite3'
import { rowChecks, type PlayRow } from '../format/soundness'
import type { Table } from '../rows/tables'

/** A table, with the keys of the file's rows that are new or changed, and of the mirror's that the file lacks. */
type Compared = Table & { fresh: unknown[]; gone: unknown[] }

/** How a campaign's file, attached as `file`, differs from its mirror, which is `main`. */
export class Differences {
  private readonly found: Compared[]

  constructor(
    private readonly db: Database,
    tables: Table[],
  ) {
    const keys = (sql: string): unknown[] => db.prepare(sql).pluck().all()
    this.found = tables.map((table) => {
      const { name, key, columns } = table
      const differs = columns.map((column) => `f.${column} IS NOT m.${column}`).join(' OR ')
      const fresh = keys(
        `SELECT f.${key} FROM file.${name} f LEFT JOIN main.${name} m USING (${key}) WHERE ${differs}`,
      )
      const gone = keys(
        `SELECT ${key} FROM main.${name} WHERE ${key} NOT IN (SELECT ${key} FROM file.${name})`,
      )
      return { ...table, fresh, gone }
    })
  }

  /** Throws unless every row that is new to the mirror reads. The rest were read when they came. */
  check(): void {
    for (const [table, check] of Object.entries(rowChecks(this.db))) {
      const { key, fresh } = this.of(table)
      const read = this.db.prepare<[unknown], PlayRow>(`SELECT * FROM file.${table} WHERE ${key} = ?`)
      for (const one of fresh) for (const row of read.all(one)) check(row)
    }
  }

  /** Whether the mirror holds play that the file does not. */
  areLosses(): boolean {
    const ahead = this.db.prepare<[], number>('SELECT f.revision - m.revision FROM file.head f, main.head m')
    if ((ahead.pluck().get() ?? 0) <= 0)
      return this.found.some(({ fresh, gone }) => fresh.length + gone.length > 0)
    const rewritten = this.db.prepare(
      `SELECT 1 FROM file.log f JOIN main.log m USING (id)
        WHERE id = ? AND (f.written != m.written OR f.events != m.events)`,
    )
    const { fresh, gone } = this.of('log')
    return gone.length > 0 || fresh.some((id) => rewritten.get(id))
  }

  /** Makes the mirror the same as the file. */
  settle(): void {
    for (const { name, key, fresh, gone } of this.found) {
      const drop = this.db.prepare(`DELETE FROM main.${name} WHERE ${key} = ?`)
      const put = this.db.prepare(`REPLACE INTO main.${name} SELECT * FROM file.${name} WHERE ${key} = ?`)
      for (const one of gone) drop.run(one)
      for (const one of fresh) put.run(one)
    }
  }

  private of(table: string): Compared {
    const found = this.found.find(({ name }) => name === table)
    if (!found) throw new Error(`There is no table called ${table}.`)
    return found
  }
}
