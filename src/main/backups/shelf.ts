import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_REASONS, type Backup } from '@shared/api'
import { stamp } from '@shared/calendar/dates'
import { campaign } from '@shared/campaign/model'
import { isRefusal } from '@shared/campaign/refusal'
import { EXTENSION, fileNameFor, titleOf } from '../library'
import { checkPages, peek } from '../store/connection'
import { damagedIfThrown, withFile } from '../store/faults'
import { HistoryRows } from '../store/history-rows'
import { surplus } from './thinning'

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (\w+)\.manaboard$/

type Shelved = Pick<Backup, 'name' | 'written' | 'reason'>

/**
 * The backups of the campaign at one path, each a whole campaign file. They are kept in the home folder,
 * where they outlive a deleted folder or a sync gone wrong.
 */
export class BackupShelf {
  readonly folder: string

  constructor(home: string, path: string) {
    const place = createHash('sha256').update(path).digest('hex').slice(0, 8)
    this.folder = join(home, 'backups', `${fileNameFor(titleOf(path))} ${place}`)
  }

  pathOf({ name }: Pick<Backup, 'name'>): string {
    return join(this.folder, name)
  }

  /** Older ones are thinned only once the new one is written and checked. */
  add(reason: Backup['reason'], write: (path: string) => void): void {
    mkdirSync(this.folder, { recursive: true })
    // Never earlier than the last, so that the order holds even if the system clock is set back.
    const now = Math.max(Date.now(), (this.shelved()[0]?.written ?? 0) + 1)
    write(this.pathOf({ name: `${new Date(now).toISOString().replaceAll(':', '.')} ${reason}${EXTENSION}` }))
    for (const old of surplus(this.shelved(), now)) rmSync(this.pathOf(old), { force: true })
  }

  /** Newest first, leaving out any that cannot be read. */
  *all(): Generator<Backup> {
    for (const one of this.shelved()) {
      const facts = withFile(one.name, () => this.read(one))
      if (!isRefusal(facts)) yield { ...one, ...facts }
    }
  }

  isSound(backup: Backup): boolean {
    return !isRefusal(withFile(backup.name, () => peek(this.pathOf(backup), checkPages)))
  }

  newestGood(): Backup | undefined {
    return this.all().find((backup) => this.isSound(backup))
  }

  private shelved(): Shelved[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names
      .flatMap((name) => {
        const [, hour, minute, second, why] = NAME.exec(name) ?? []
        const reason = BACKUP_REASONS.find((known) => known === why)
        return reason ? [{ name, reason, written: Date.parse([hour, minute, second].join(':')) }] : []
      })
      .sort((a, b) => b.written - a.written)
  }

  /** The rest of the state is not read, so that a backup from before a migration is listed too. */
  private read(one: Shelved): Pick<Backup, 'gameDate' | 'revision' | 'lastAct'> {
    return peek(this.pathOf(one), (db) =>
      damagedIfThrown(() => {
        const row = db.prepare<[string], string>('SELECT value FROM state WHERE key = ?').pluck()
        const value = (key: string): unknown => JSON.parse(row.get(key) ?? '')
        const gameDate = stamp(
          campaign.shape.calendar.parse(value('calendar')),
          campaign.shape.clock.parse(value('clock')),
        )
        const { revision, undo } = new HistoryRows(db).head()
        return { gameDate, revision, lastAct: undo }
      }),
    )
  }
}
