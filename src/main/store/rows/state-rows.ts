import type { Database, Statement } from 'better-sqlite3'
import type { z } from 'zod'
import {
  campaign as campaignSchema,
  character as characterSchema,
  type Campaign,
} from '@shared/engine/campaign'
import type { Json, JsonObject } from '@shared/engine/upgrades/upgrade'
import { damagedIfThrown, FileFault } from '../disk/faults'
import { staysValid } from './validity'

const CHARACTER = 'characters/'

function rowsOf({ characters, ...rest }: Campaign): Map<string, unknown> {
  const each = Object.entries(characters).map(([id, character]) => [CHARACTER + id, character] as const)
  return new Map<string, unknown>([...Object.entries(rest), ...each])
}

const schemaOf = (key: string): z.ZodType =>
  key.startsWith(CHARACTER) ? characterSchema : campaignSchema.shape[key as keyof Campaign]

function readRows(db: Database, where: string): JsonObject {
  const rows = db
    .prepare<[], { key: string; value: string }>(`SELECT key, value FROM state WHERE ${where}`)
    .all()
  return damagedIfThrown(() =>
    Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value) as Json])),
  )
}

/** Every top-level key but the characters, unchecked. */
export const readTopRows = (db: Database): JsonObject => readRows(db, `key NOT GLOB '${CHARACTER}*'`)

/** The campaign in the shape of the file's own format, unchecked. */
export function readStoredState(db: Database): JsonObject {
  const rows = Object.entries(readRows(db, `key GLOB '${CHARACTER}*'`))
  const characters = Object.fromEntries(rows.map(([key, value]) => [key.slice(CHARACTER.length), value]))
  return { ...readTopRows(db), characters }
}

/** The campaign's present state, as rows of the `state` table. */
export class StateRows {
  private readonly put: Statement<[string, string]>
  private readonly drop: Statement<[string]>

  constructor(private readonly db: Database) {
    this.put = db.prepare('INSERT OR REPLACE INTO state VALUES (?, ?)')
    this.drop = db.prepare('DELETE FROM state WHERE key = ?')
  }

  read(): Campaign {
    const stored = readStoredState(this.db)
    return damagedIfThrown(() => campaignSchema.parse(stored))
  }

  /** Writes only what differs from `before`. Unchanged parts are shared, so identity tells. */
  write(campaign: Campaign, before?: Campaign): void {
    const old = before ? rowsOf(before) : new Map<string, unknown>()
    for (const [key, value] of rowsOf(campaign)) {
      const was = old.get(key)
      old.delete(key)
      if (value === was) continue
      // A row that would not be read back is never written, whatever produced it.
      if (!staysValid(schemaOf(key), value, was)) throw new FileFault('overflow')
      this.put.run(key, JSON.stringify(value))
    }
    for (const key of old.keys()) this.drop.run(key)
  }
}
