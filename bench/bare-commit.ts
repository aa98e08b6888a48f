import Database from 'better-sqlite3'
import { newCampaign } from '@shared/engine/campaign'
import { fileOf, withOpen } from './files'

const DURABILITY = ['journal_mode', 'synchronous', 'fullfsync', 'locking_mode']

/** Asked of an open campaign's own connection, so that the baseline cannot drift from the product. */
export const productPragmas = (bench) =>
  withOpen(fileOf(bench, newCampaign('Pragmas')), ({ db }) =>
    DURABILITY.map((name) => `${name} = ${db.pragma(name, { simple: true })}`),
  )

/** The least that a durable change can cost: one number, in one row. */
export function bareDatabase(path, pragmas) {
  const db = new Database(path)
  for (const pragma of pragmas) db.pragma(pragma)
  db.exec('CREATE TABLE turns (id INTEGER PRIMARY KEY)')
  const insert = db.prepare('INSERT INTO turns DEFAULT VALUES')
  return { commit: () => insert.run().lastInsertRowid, close: () => db.close() }
}
