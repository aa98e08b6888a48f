import type { Database, Statement } from 'better-sqlite3'
import { campaign as campaignSchema, type Campaign } from '@shared/campaign/model'
import { FileFault } from './faults'

const CHARACTER = 'characters/'

function rowsOf({ characters, ...rest }: Campaign): Map<string, unknown> {
  const each = Object.entries(characters).map(([id, character]) => [CHARACTER + id, character] as const)
  return new Map<string, unknown>([...Object.entries(rest), ...each])
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    throw new FileFault('damaged')
  }
}

/** The campaign's present state, as rows of the `state` table. */
export class StateRows {
  private readonly all: Statement<[], { key: string; value: string }>
  private readonly put: Statement<[string, string]>
  private readonly drop: Statement<[string]>

  constructor(db: Database) {
    this.all = db.prepare('SELECT key, value FROM state')
    this.put = db.prepare('INSERT OR REPLACE INTO state VALUES (?, ?)')
    this.drop = db.prepare('DELETE FROM state WHERE key = ?')
  }

  read(): Campaign {
    const rows = this.all.all().map(({ key, value }) => [key, parsed(value)] as const)
    const { own = [], top = [] } = Object.groupBy(rows, ([key]) =>
      key.startsWith(CHARACTER) ? 'own' : 'top',
    )
    const characters = Object.fromEntries(own.map(([key, value]) => [key.slice(CHARACTER.length), value]))
    const result = campaignSchema.safeParse({ ...Object.fromEntries(top), characters })
    if (!result.success) throw new FileFault('damaged')
    return result.data
  }

  /** Writes only what differs from `before`. Unchanged parts are shared, so identity tells. */
  write(campaign: Campaign, before?: Campaign): void {
    const old = before ? rowsOf(before) : new Map<string, unknown>()
    for (const [key, value] of rowsOf(campaign)) {
      if (value !== old.get(key)) this.put.run(key, JSON.stringify(value))
      old.delete(key)
    }
    for (const key of old.keys()) this.drop.run(key)
  }
}
