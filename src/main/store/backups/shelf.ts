import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import { stamp } from '@shared/world/clock/dates'
import { MENDABLE, unlessFaulty, withFile } from '../disk/faults'
import { peek } from '../format/connection'
import { placeNew, type Build } from '../format/drafts'
import { readHeading } from '../format/heading'
import { latestFormat } from '../format/migrations'
import { checkWhole } from '../format/soundness'
import { HistoryRows } from '../rows/history-rows'
import { Marks, type Mark } from '../rows/marks'
import { Mirror } from './mirror'
import { labelOf, nameOf, type Label } from './names'
import { surplus } from './thinning'

type Shelved = Label & { path: string }

export type Copy = Shelved & Pick<Backup, 'title' | 'gameDate' | 'lastAct'>

export const isSound = ({ path }: Pick<Copy, 'path'>): boolean =>
  !isRefusal(withFile(path, () => peek(path, checkWhole)))

const markOf = ({ path }: Shelved): Mark | undefined =>
  unlessFaulty(() => peek(path, (db) => new Marks(db).now()))

const hasPassed = ({ path }: Shelved, mark: Mark): boolean =>
  unlessFaulty(() => peek(path, (db) => new Marks(db).passed(mark))) === true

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
    const now = Date.now()
    const order = Math.max(now, (this.shelved()[0]?.order ?? 0) + 1)
    const added = join(this.folder, nameOf({ reason, written: now, order, kept: false }))
    placeNew(added, (draft) => {
      build(draft)
      peek(draft, check)
    })
    if (reason !== 'routine') return added
    const thinnable = this.shelved().filter(({ kept }) => !kept)
    for (const { path } of surplus(thinnable, now)) unlessFaulty(() => rmSync(path))
    return added
  }

  /** Keeps a mirror's play for good, unless the newest backup does already. */
  rescue(mirror: Mirror): void {
    if (mirror.seal === undefined) return
    const mark = mirror.marks.now()
    const holder = this.holderOf(mark)
    if (holder && holder.reason !== 'routine') return
    const earlier = this.shelved().find(({ reason, kept }) => reason === 'rescue' && !kept)
    // A mirror falls behind the backups while it cannot be written.
    if (holder && !this.endsAt(mark)) this.add('rescue', (draft) => copyFileSync(holder.path, draft))
    else this.add('rescue', (draft) => mirror.copyTo(draft))
    if (earlier) unlessFaulty(() => this.demoteIfPassed(earlier, mirror))
  }

  /** For a campaign whose file is lost, and that no process may have had open at the time. */
  rescueMirror(): void {
    this.rescueOlderMirrors()
    this.withMirror(this.mirrorPath, (mirror) => this.rescue(mirror))
  }

  /** Turns each mirror of an older format into a backup, unless `file` has all its play. Gives whether any was. */
  rescueOlderMirrors(file?: string): boolean | Refusal {
    const isHeld = (mirror: Mirror): boolean =>
      file !== undefined && unlessFaulty(() => mirror.isHeldBy(file)) === true
    let rescued = false
    for (const path of this.olderMirrors()) {
      const fault = this.withMirror(path, (mirror) => {
        if (isHeld(mirror)) return
        this.rescue(mirror)
        rescued = true
        mirror.db.close()
        Mirror.discard(path)
      })
      if (fault) return fault
    }
    return rescued
  }

  /** How far play had come when the campaign was last seen, if a mirror can tell. */
  mirroredMark(): Mark | undefined {
    let mark: Mark | undefined
    for (const path of [...this.olderMirrors(), this.mirrorPath])
      this.withMirror(path, (mirror) => (mark = mirror.marks.now()))
    return mark
  }

  /** After an upgrade, whose own backup holds all that they do. */
  dropOlderMirrors(): void {
    for (const path of this.olderMirrors()) Mirror.discard(path)
  }

  /** Whether the newest backup was made at this point of play. */
  endsAt(mark: Mark): boolean {
    const [newest] = this.shelved()
    return newest !== undefined && dequal(markOf(newest), mark)
  }

  /** Either way, as the system clock may have been set back. */
  msSinceNewest(): number {
    const [newest] = this.shelved()
    return newest ? Math.abs(Date.now() - newest.written) : Infinity
  }

  paths(): string[] {
    return this.shelved().map(({ path }) => path)
  }

  /** Newest first, leaving out any that cannot be opened. */
  all(): Copy[] {
    return this.shelved().flatMap((one) => unlessFaulty(() => this.read(one)) ?? [])
  }

  /** Moves backups here from where they were filed by path. They are never thinned. */
  takeOver(paths: string[]): void {
    for (const path of paths) {
      const label = labelOf(basename(path))
      if (label) renameSync(path, join(this.folder, nameOf({ ...label, kept: true })))
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path))
    }
  }

  /** The newest backup, if it is sound and holds all this play. What a restore left behind is not further on. */
  private holderOf(mark: Mark): Shelved | undefined {
    const [newest] = this.shelved()
    if (!newest) return undefined
    const holds = newest.reason === 'restore' ? this.endsAt(mark) : hasPassed(newest, mark)
    return holds && isSound(newest) ? newest : undefined
  }

  /** A file that is rewritten slowly seems lost each time. A rescue that the next one holds whole may be thinned. */
  private demoteIfPassed(earlier: Shelved, mirror: Mirror): void {
    const mark = markOf(earlier)
    if (mark && mirror.marks.passed(mark))
      renameSync(earlier.path, join(this.folder, nameOf({ ...earlier, reason: 'routine' })))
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
        const label = labelOf(name)
        return label ? [{ ...label, path: join(this.folder, name) }] : []
      })
      .sort((a, b) => b.order - a.order)
  }

  private read(one: Shelved): Copy {
    return peek(one.path, (db) => {
      const { title, calendar, clock } = readHeading(db)
      return { ...one, title, gameDate: stamp(calendar, clock), lastAct: new HistoryRows(db).head().undo }
    })
  }
}
