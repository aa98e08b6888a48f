import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { BACKUP_REASONS, type Backup } from '@shared/protocol/requests'
import { stamp } from '@shared/world/clock/dates'
import { MENDABLE, unlessFaulty, withFile } from '../disk/faults'
import { EXTENSION } from '../disk/file-names'
import { peek } from '../format/connection'
import { placeNew, type Build } from '../format/drafts'
import { readHeading } from '../format/heading'
import { latestFormat } from '../format/migrations'
import { checkWhole } from '../format/soundness'
import { HistoryRows } from '../rows/history-rows'
import { Marks, type Mark } from '../rows/marks'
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
  constructor(readonly folder: string) {}

  get mirrorPath(): string {
    return this.mirrorOf(latestFormat())
  }

  /** Gives the backup's path. Older routine ones are thinned only once a new one is written and has passed `check`. */
  add(reason: Backup['reason'], build: Build, check = checkWhole): string {
    mkdirSync(this.folder, { recursive: true })
    // Never earlier than the last, so that the order holds even if the system clock is set back.
    const now = Math.max(Date.now(), (this.shelved()[0]?.written ?? 0) + 1)
    const name = `${new Date(now).toISOString().replaceAll(':', '.')} ${reason}${EXTENSION}`
    const added = join(this.folder, name)
    placeNew(added, (draft) => {
      build(draft)
      peek(draft, check)
    })
    if (reason !== 'routine') return added
    const thinned = this.shelved().filter(({ kept }) => !kept)
    for (const { path } of surplus(thinned, now)) unlessFaulty(() => rmSync(path))
    return added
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
    return this.rescueOlderMirrors() ?? this.withMirror(this.mirrorPath, (mirror) => this.rescue(mirror))
  }

  /** Turns each mirror of an older format into a backup, unless the campaign's file has all its play. */
  rescueOlderMirrors(file?: string): Refusal | undefined {
    for (const path of this.olderMirrors()) {
      const isHeld = (mirror: Mirror): boolean =>
        file !== undefined && unlessFaulty(() => mirror.isHeldBy(file)) === true
      const fault = this.withMirror(path, (mirror) => {
        if (isHeld(mirror)) return
        this.rescue(mirror)
        mirror.db.close()
        Mirror.discard(path)
      })
      if (fault) return fault
    }
    return undefined
  }

  /** After an upgrade, whose own backup holds all that they do. */
  dropOlderMirrors(): void {
    for (const path of this.olderMirrors()) Mirror.discard(path)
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

  private mirrorOf(format: number): string {
    return join(this.folder, `mirror-${format}.sqlite`)
  }

  private olderMirrors(): string[] {
    return Array.from({ length: latestFormat() }, (_, format) => this.mirrorOf(format)).filter(existsSync)
  }

  /** A mirror that is missing, or whose own rows do not read, has nothing to save. */
  private withMirror(path: string, save: (mirror: Mirror) => void): Refusal | undefined {
    if (!existsSync(path)) return undefined
    const outcome = withFile(this.folder, () => {
      const mirror = Mirror.open(path)
      try {
        save(mirror)
      } finally {
        mirror.db.close()
      }
    })
    return isRefusal(outcome) && !MENDABLE.includes(outcome.code) ? notBackedUp(outcome) : undefined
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

  private read(one: Shelved): Copy {
    return peek(one.path, (db) => {
      const { title, calendar, clock } = readHeading(db)
      return { ...one, title, gameDate: stamp(calendar, clock), lastAct: new HistoryRows(db).head().undo }
    })
  }
}
