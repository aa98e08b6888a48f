import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { withDatabase } from './database'

/** A campaign of format 2 whose upgrade is long enough to be told of. */
export function longOldCampaign(folder, entries = 5000) {
  const path = join(folder, 'Long.manaboard')
  copyFileSync(join(import.meta.dirname, '../store/testing/format-2.manaboard'), path)
  withDatabase(path, (db) =>
    db.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${entries})
      INSERT INTO log SELECT NULL, written, undone, events, began, ended, tags, words
        FROM copies, log WHERE id = (SELECT max(id) FROM log)`),
  )
  return path
}

export const TOLD = Array.from({ length: 11 }, (_, tenth) => `Upgrading Long.manaboard: ${tenth * 10}%`)
