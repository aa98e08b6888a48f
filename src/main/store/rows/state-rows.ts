import type { Database } from 'better-sqlite3'
import {
  campaign as campaignSchema,
  character as characterSchema,
  type Campaign,
} from '@shared/engine/campaign'
import type { Json, JsonObject } from '@shared/engine/upgrades/upgrade'
import { damagedIfThrown, FileFault } from '../disk/faults'
import { Scribe, type Writer } from './scribe'
import { staysValid } from './validity'

const CHARACTER = 'characters/'

type Parts = Record<string, unknown>

const CHECKS = new Map(Object.entries(campaignSchema.shape).map(([key, part]) => [key, staysValid(part)]))
const CHARACTER_CHECK = staysValid(characterSchema)

/**
 * Adds spaces, up to an eighth more, so that a row seldom changes its size. SQLite then overwrites it where
 * it lies, and writes only the pages that differ.
 */
function padded(json: string): string {
  const step = 2 ** Math.max(4, Math.floor(Math.log2(json.length)) - 3)
  return json.padEnd(step * Math.ceil(json.length / step))
}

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
  private readonly put: Writer<[string, string]>
  private readonly drop: Writer<[string]>

  constructor(
    private readonly db: Database,
    scribe = new Scribe(db),
  ) {
    this.put = scribe.writer('INSERT OR REPLACE INTO state VALUES (?, ?)')
    this.drop = scribe.writer('DELETE FROM state WHERE key = ?')
  }

  read(): Campaign {
    const stored = readStoredState(this.db)
    return damagedIfThrown(() => campaignSchema.parse(stored))
  }

  /** Writes only what differs from `before`. Unchanged parts are shared, so identity tells. */
  write(campaign: Campaign, before?: Campaign): void {
    const { characters, ...rest } = campaign
    const { characters: were = {}, ...restWas }: Partial<Campaign> = before ?? {}
    this.writeEach('', rest, restWas)
    this.writeEach(CHARACTER, characters, were)
  }

  private writeEach(prefix: string, now: Parts, before: Parts): void {
    if (now === before) return
    for (const key of Object.keys(now)) {
      const value = now[key]
      if (value === before[key]) continue
      // A row that would not be read back is never written, whatever produced it.
      const check = prefix === CHARACTER ? CHARACTER_CHECK : CHECKS.get(key)
      if (!check?.(value, before[key])) throw new FileFault('overflow')
      this.put(prefix + key, padded(JSON.stringify(value)))
    }
    for (const key of Object.keys(before)) if (!(key in now)) this.drop(prefix + key)
  }
}
