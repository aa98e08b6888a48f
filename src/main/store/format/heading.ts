import type { Database } from 'better-sqlite3'
import { campaign, type Campaign } from '@shared/engine/campaign'
import { damagedIfThrown } from '../disk/faults'
import { readTopRows } from '../rows/state-rows'
import { upgraderFor } from './migrations'

const heading = campaign.pick({ title: true, calendar: true, clock: true })

/** What a list shows of a campaign file, whatever its format. */
export function readHeading(db: Database): Pick<Campaign, 'title' | 'calendar' | 'clock'> {
  const stored = readTopRows(db)
  return damagedIfThrown(() => heading.parse(upgraderFor(db).state(stored)))
}
