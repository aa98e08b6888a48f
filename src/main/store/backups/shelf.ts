import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { campaign } from '@shared/engine/campaign'
import { BACKUP_REASONS, type Backup } from '@shared/protocol/requests'
import { stamp } from '@shared/world/clock/dates'
import { damagedIfThrown, MENDABLE, unlessFaulty, withFile } from '../disk/faults'
import { EXTENSION } from '../disk/file-names'
import { peek } from '../format/connection'
import { placeNew, type Build } from '../format/drafts'
import { latestFormat, MIGRATIONS } from '../format/migrations'
import { checkWhole } from '../format/soundness'
import { HistoryRows } from '../rows/history-rows'
import { Marks, type Mark } from '../rows/marks'
import { readStateRow } from '../rows/state-rows'
import { Mirror } from './mirror'
import { surplus } from './thinning'

/** "kept" marks a routine backup that is never thinned. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (\w+)( kept)?\.manaboard$/

interface Shelved extends Pick<Backup, 'written' | 'reason'> {
  path: string
  kept: boolean
}

export type Copy = Shelved & Pick<Backup, 'title' | 'gameDate' | 'lastAct'>

export const isSound = ({ path }: Pick<Copy, 'path'>): boolean =>
  !isRefusal(withFile(path, () => peek(path, checkWhole)))

export const notBackedUp = ({ message }: Refusal): Refusal =>
  refuse('noBackup', `The backup could not be made. ${message}`)

/**
 * One campaign's backups, each a whole campaign file, and its mirror. They are kept in the home folder,
 * where they outlive a deleted folder or a sync gone wrong.
 */
export class BackupShelf {
  constructor(
    readonly folder: string,
    private readonly migrations = MIGRATIONS,
  ) {}

  get mirrorPath(): string {
    return join(this.folder, `mirror-${latestFormat(this.migrations)}.sqlite`)
  }

  /** Older routine ones are thinned only once a new one is written and has passed `check`. */
  add(reason: Backup['reason'], build: Build, check = checkWhole): void {
    mkdirSync(this.folder, { recursive: true })
    // Never earlier than the last, so that the order holds even if the system clock is set back.
    const now = Math.max(Date.now(), (this.shelved()[0]?.written ?? 0) + 1)
    const name = `${new Date(now).toISOString().replaceAll(':', '.')} ${reason}${EXTENSION}`
    placeNew(join(this.folder, name), (draft) => {
      build(draft)
      peek(draft, check, { migrations: this.migrations })
    })
    if (reason !== 'routine') return
    const thinned = this.shelved().filter(({ kept }) => !kept)
    for (const { path } of surplus(thinned, now)) unlessFaulty(() => rmSync(path))
  }

  /** Keeps what a mirror holds for good, unless the newest backup does already. Gives whether it made one. */
  rescue(mirror: Mirror): boolean {
    const [newest] = this.shelved()
    if (mirror.seal === undefined) return false
    if (newest && newest.reason !== 'routine' && this.endsAt(mirror.marks.now()) && isSound(newest))
      return false
    this.add('rescue', (draft) => mirror.copyTo(draft))
    return true
  }

  /** For a campaign whose file is lost, and that no process may have had open at the time. */
  rescueMirror(): Refusal | undefined {
    if (!existsSync(this.mirrorPath)) return undefined
    const outcome = withFile(this.folder, () => {
      const mirror = Mirror.open(this.mirrorPath, this.migrations)
      try {
        return this.rescue(mirror)
      } finally {
        mirror.db.close()
      }
    })
    return isRefusal(outcome) && !MENDABLE.includes(outcome.code) ? notBackedUp(outcome) : undefined
  }

  /** Whether the newest backup was made at this point of play. */
  endsAt(mark: Mark): boolean {
    const [newest] = this.shelved()
    const found = newest && unlessFaulty(() => peek(newest.path, (db) => new Marks(db).now()))
    return dequal(found, mark)
  }

  /** By the newest file's own date: its name may run ahead of a clock that was set back. */
  msSinceNewest(): number {
    const [newest] = this.shelved()
    const made = newest && unlessFaulty(() => statSync(newest.path).mtimeMs)
    return made === undefined ? Infinity : Math.abs(Date.now() - made)
  }

  /** Newest first, leaving out any that cannot be opened. */
  all(): Copy[] {
    return this.shelved().flatMap((one) => unlessFaulty(() => this.read(one)) ?? [])
  }

  /** Backups that were filed by path may be of several campaigns, so none of them is ever thinned. */
  takeOver(other: BackupShelf): void {
    if (!existsSync(other.folder)) return
    mkdirSync(this.folder, { recursive: true })
    for (const name of readdirSync(other.folder)) {
      const from = join(other.folder, name)
      if (/\.tmp(-journal)?$/.test(name)) rmSync(from, { force: true })
      else renameSync(from, join(this.folder, name.replace(' routine.', ' routine kept.')))
    }
    rmdirSync(other.folder)
  }

  private shelved(): Shelved[] {
    return (unlessFaulty(() => readdirSync(this.folder)) ?? [])
      .flatMap((name) => {
        const [, hour, minute, second, why, kept] = NAME.exec(name) ?? []
        const reason = BACKUP_REASONS.find((known) => known === why)
        const written = Date.parse([hour, minute, second].join(':'))
        return reason ? [{ path: join(this.folder, name), reason, written, kept: kept !== undefined }] : []
      })
      .sort((a, b) => b.written - a.written)
  }

  /** The rest of the state is not read, so that a backup from before an upgrade is listed too. */
  private read(one: Shelved): Copy {
    const { title, calendar, clock } = campaign.shape
    return peek(
      one.path,
      (db) =>
        damagedIfThrown(() => ({
          ...one,
          title: title.parse(readStateRow(db, 'title')),
          gameDate: stamp(
            calendar.parse(readStateRow(db, 'calendar')),
            clock.parse(readStateRow(db, 'clock')),
          ),
          lastAct: new HistoryRows(db).head().undo,
        })),
      { migrations: this.migrations },
    )
  }
}
