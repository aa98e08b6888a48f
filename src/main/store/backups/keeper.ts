import type { Database } from 'better-sqlite3'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import { FileFault, orFail, unlessFaulty, withFile } from '../disk/faults'
import { signatureOf } from '../disk/file-watch'
import { checkPresent } from '../format/soundness'
import type { Mark } from '../rows/marks'
import type { RowChange } from '../rows/row-tap'
import { IN_MEMORY, Mirror } from './mirror'
import { notBackedUp, type BackupShelf } from './shelf'

/** The file as it looks from outside, and how far its play has come. */
export interface Look {
  signature: string
  mark: Mark
}

const sealOf = ({ signature, mark }: Look): string => `${signature} ${mark.revision}`

/** Keeps an open campaign's mirror in step with its file, and makes its backups from the mirror. */
export class Keeper {
  /** Whether the file was found to lack play that was last seen in it, which is then on the shelf. */
  foundLoss = false
  private mirror: Mirror | undefined
  /** How far play had come when this process last wrote to the mirror. */
  private mirrored: Mark | undefined
  private waitMs = 0

  constructor(
    readonly shelf: BackupShelf,
    private readonly path: string,
  ) {}

  waitUpTo(waitMs: number): void {
    this.waitMs = waitMs
    this.mirror?.db.pragma(`busy_timeout = ${waitMs}`)
  }

  /** Whether nothing but Manaboard has written to the file since it was checked. */
  trusts(look: Look): boolean {
    return unlessFaulty(() => this.mirror?.seal) === sealOf(look)
  }

  /**
   * The one verdict on whether a file may be written to or backed up. The caller holds its write lock.
   * If the home folder cannot hold the mirror, memory does.
   */
  check(db: Database, look: Look): void {
    checkPresent(db)
    const fault = withFile(this.path, () => this.match(this.mirror ?? this.open(this.shelf.mirrorPath), look))
    if (!fault) return
    if (signatureOf(this.path) !== look.signature) throw new FileFault('busy')
    if (['busy', 'replaced'].includes(fault.code)) orFail(fault)
    // If the fault is the file's own, it is met again here.
    this.match(this.open(IN_MEMORY), look)
    unlessFaulty(() => Mirror.discardIfSpoilt(this.shelf.mirrorPath))
  }

  /** Before a commit, with the file's write lock held. It ends in `repeat` or `release`. */
  prepare(db: Database, look: Look): void {
    const locked = withFile(this.path, () => this.mirror?.lock())
    if (locked?.code === 'busy') throw new FileFault('busy')
    if (!locked && this.trusts(look)) return
    this.release()
    this.check(db, look)
    this.mirror?.lock()
  }

  /** After a commit. Gives whether the mirror took it. */
  repeat(changes: RowChange[], look: Look): boolean {
    const fault = withFile(this.path, () => this.mirror?.repeat(changes, sealOf(look)))
    if (fault) this.release()
    else this.mirrored = look.mark
    return !fault
  }

  release(): void {
    this.mirror?.unlock()
  }

  /** Only straight after `check`, which has vouched for every row. */
  backUp(reason: Backup['reason']): Refusal | undefined {
    const outcome = withFile(this.shelf.folder, () =>
      this.shelf.add(reason, (draft) => this.mirror?.copyTo(draft), checkPresent),
    )
    return isRefusal(outcome) ? notBackedUp(outcome) : undefined
  }

  /** The mirror, unless it has since followed another file, before which it was backed up. */
  get held(): Mirror | undefined {
    const { mirror, mirrored } = this
    return mirrored && unlessFaulty(() => mirror?.marks.passed(mirrored)) ? mirror : undefined
  }

  rescue(): Refusal | undefined {
    const mirror = this.held
    const outcome = mirror && withFile(this.shelf.folder, () => this.shelf.rescue(mirror))
    return isRefusal(outcome) ? notBackedUp(outcome) : undefined
  }

  close(): void {
    this.mirror?.db.close()
  }

  private open(path: string): Mirror {
    const mirror = Mirror.open(path)
    mirror.db.pragma(`busy_timeout = ${this.waitMs}`)
    return mirror
  }

  /** Takes `mirror` for its own, if it can be made the same as the file. */
  private match(mirror: Mirror, look: Look): void {
    const beforeLoss = (): void => {
      if (this.mirror) throw new FileFault('replaced')
      const saved = withFile(this.shelf.folder, () => this.shelf.rescue(mirror))
      // A mirror whose own rows do not read has nothing to save.
      if (!isRefusal(saved) || saved.code !== 'damaged') this.foundLoss = orFail(saved)
    }
    const sealNow = (): string => {
      if (signatureOf(this.path) !== look.signature) throw new FileFault('busy')
      return sealOf(look)
    }
    try {
      // Another process may have let go of the file, and not yet of the mirror.
      mirror.lock()
      mirror.unlock()
      mirror.match(this.path, beforeLoss, sealNow)
    } catch (error) {
      if (mirror !== this.mirror) mirror.db.close()
      throw error
    }
    if (mirror !== this.mirror) this.close()
    this.mirror = mirror
    this.mirrored = look.mark
  }
}
