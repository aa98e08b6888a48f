import type { Database, Statement } from 'better-sqlite3'
import type { z } from 'zod'
import {
  campaign as campaignSchema,
  character as characterSchema,
  type Campaign,
} from '@shared/engine/campaign'
import { damagedIfThrown, FileFault } from '../disk/faults'

const CHARACTER = 'characters/'

function rowsOf({ characters, ...rest }: Campaign): Map<string, unknown> {
  const each = Object.entries(characters).map(([id, character]) => [CHARACTER + id, character] as const)
  return new Map<string, unknown>([...Object.entries(rest), ...each])
}

const schemaOf = (key: string): z.ZodType =>
  key.startsWith(CHARACTER) ? characterSchema : campaignSchema.shape[key as keyof Campaign]

/** One top-level key of the campaign, unchecked. */
export function readStateRow(db: Database, key: keyof Campaign): unknown {
  const json = db.prepare<[string], string>('SELECT value FROM state WHERE key = ?').pluck().get(key)
  return damagedIfThrown((): unknown => JSON.parse(json ?? ''))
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
    const rows = this.all
      .all()
      .map(({ key, value }) => [key, damagedIfThrown((): unknown => JSON.parse(value))] as const)
    const { own = [], top = [] } = Object.groupBy(rows, ([key]) =>
      key.startsWith(CHARACTER) ? 'own' : 'top',
    )
    const characters = Object.fromEntries(own.map(([key, value]) => [key.slice(CHARACTER.length), value]))
    return damagedIfThrown(() => campaignSchema.parse({ ...Object.fromEntries(top), characters }))
  }

  /** Writes only what differs from `before`. Unchanged parts are shared, so identity tells. */
  write(campaign: Campaign, before?: Campaign): void {
    const old = before ? rowsOf(before) : new Map<string, unknown>()
    for (const [key, value] of rowsOf(campaign)) {
      const changed = value !== old.get(key)
      old.delete(key)
      if (!changed) continue
      // A row that would not be read back is never written, whatever produced it.
      if (!schemaOf(key).safeParse(value).success) throw new FileFault('overflow')
      this.put.run(key, JSON.stringify(value))
    }
    for (const key of old.keys()) this.drop.run(key)
  }
}
