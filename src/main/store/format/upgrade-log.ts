import type { Database } from 'better-sqlite3'
import { dequal } from 'dequal'
import { describe } from '@shared/engine/describe'
import type { GameEvent } from '@shared/engine/events'
import type { Upgrader } from '@shared/engine/upgrades/upgrader'
import { searchColumns } from '../rows/log-rows'
import { pack, unpack } from '../rows/packing'

interface Row {
  id: number
  events: Buffer
  tags: string
  words: string
}

/** Today's events, from those of a row in an older format. */
export const eventsOf = (stored: unknown, upgrader: Upgrader): GameEvent[] =>
  upgrader.events(stored) as unknown as GameEvent[]

/** A row that cannot be read stays as it is, so that a damaged campaign can still be shown. */
function upgraded(row: Row, upgrader: Upgrader): Row {
  try {
    const stored = unpack(row.events)
    const events = eventsOf(stored, upgrader)
    return {
      id: row.id,
      events: dequal(events, stored) ? row.events : pack(events),
      ...searchColumns(events, describe(events)),
    }
  } catch {
    return row
  }
}

/** Tags and search words are made anew even where the events stay, as the wording may have changed. */
export function upgradeLog(db: Database, upgrader: Upgrader, count: () => void): void {
  const next = db.prepare<[number], Row>(
    'SELECT id, events, tags, words FROM log WHERE id > ? ORDER BY id LIMIT 1',
  )
  const rewrite = db.prepare<[Row]>(
    'UPDATE log SET events = @events, tags = @tags, words = @words WHERE id = @id',
  )
  for (let row = next.get(0); row; row = next.get(row.id)) {
    const fresh = upgraded(row, upgrader)
    if (fresh.events !== row.events || fresh.tags !== row.tags || fresh.words !== row.words)
      rewrite.run(fresh)
    count()
  }
}
