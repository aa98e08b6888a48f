import Database from 'better-sqlite3'
import { count } from '@shared/base/words'
import { campaign as campaignSchema } from '@shared/engine/campaign'
import type { GameEvent } from '@shared/engine/events'
import { FileFault } from '../disk/faults'
import { LogRows, toldOf } from '../rows/log-rows'
import { readStoredState, StateRows } from '../rows/state-rows'
import { isLatest, latestFormat, stepsDue, upgraderFor } from './migrations'
import { withProgress, type ShowProgress } from './progress'
import { upgradeHistory, type Loss } from './upgrade-history'
import { upgradeLog } from './upgrade-log'

const ROWS = 'SELECT (SELECT count(*) FROM log) + (SELECT count(*) FROM history)'

const lossWords = ({ direction, act, steps }: Loss): string =>
  `The upgrade could not read the step for “${act}”, so ${direction} ends there, ${count(steps, 'step')} short. ` +
  'The backup made before the upgrade keeps the old steps.'

/** It is in the log, and is no undo step. */
function logUpgrade(db: Database.Database, at: number, losses: Loss[]): void {
  const events: GameEvent[] = [
    { type: 'migrated', format: latestFormat(), at },
    ...losses.map((loss) => ({ type: 'note' as const, text: lossWords(loss), at })),
  ]
  new LogRows(db).add(toldOf(events), { began: at, ended: at })
}

function takeSteps(db: Database.Database, countRow: () => void): void {
  const upgrader = upgraderFor(db)
  const stored = readStoredState(db)
  const campaign = campaignSchema.parse(upgrader.state(stored))
  for (const { sql = '' } of stepsDue(db)) db.exec(sql)
  // No correction reaches past an upgrade, so the patches of the parts of earlier ones are never read again.
  db.exec('DELETE FROM state; DELETE FROM parts')
  new StateRows(db).write(campaign)
  const losses = (['undo', 'redo'] as const).flatMap(
    (direction) => upgradeHistory(db, stored, direction, upgrader, countRow) ?? [],
  )
  upgradeLog(db, upgrader, countRow)
  logUpgrade(db, campaign.clock, losses)
  // A program that was waiting for the lock must see that the file has changed under it.
  db.exec('UPDATE head SET revision = revision + 1')
  db.pragma(`user_version = ${latestFormat()}`)
}

/** What the disk or a lock caused keeps its own words, which say what to mend. */
const isOfTheDisk = (error: unknown): boolean =>
  error instanceof Database.SqliteError && /^SQLITE_(FULL|IOERR|BUSY)/.test(error.code)

/** Takes a database to the latest format: all the steps or none. `path` is what the GM knows it by. */
export function migrate(db: Database.Database, path: string, show?: ShowProgress): void {
  const upgrade = db.transaction(() => {
    if (isLatest(db)) return
    const rows = Number(db.prepare(ROWS).pluck().get())
    withProgress(path, rows, show, (countRow) => takeSteps(db, countRow))
  })
  try {
    upgrade.immediate()
  } catch (cause) {
    // A state that cannot be read is damage, which a backup mends.
    if (isOfTheDisk(cause) || (cause instanceof FileFault && cause.code === 'damaged')) throw cause
    throw new FileFault('migration', { cause })
  }
}
