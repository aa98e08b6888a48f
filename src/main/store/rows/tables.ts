import type { Database } from 'better-sqlite3'

export interface Table {
  name: string
  key: string
  columns: string[]
}

/** Asked of the file, so that what copies rows needs no change when a format adds a table. */
export function tablesOf(db: Database): Table[] {
  const names = db.prepare<[], string>(
    `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
  )
  const columnsOf = db.prepare<[string], { name: string; pk: number }>(
    `SELECT name, pk FROM pragma_table_info(?, 'main')`,
  )
  return names
    .pluck()
    .all()
    .map((name) => {
      const columns = columnsOf.all(name)
      const key = columns.find(({ pk }) => pk === 1)?.name
      if (!key) throw new Error(`The table ${name} has no primary key.`)
      return { name, key, columns: columns.map((column) => column.name) }
    })
}

/** Inside a transaction, gives `db` the rows of a file of the same format in place of its own. */
export function takeRowsOf(db: Database, path: string): void {
  db.prepare('ATTACH ? AS other').run(path)
  for (const { name } of tablesOf(db))
    db.exec(`DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM other.${name}`)
}
