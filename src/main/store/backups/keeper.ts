import type { Database } from 'better-sqlite3'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import { FileFault, orFail, unlessFaulty, withFile } from '../disk/faults'
import { signatureOf } from '../disk/file-watch'
import { retryTime } from '../disk/retry'
import { checkPresent } from '../format/soundness'
import type { Mark } from '../rows/marks'
import type { Write } from '../rows/scribe'
import { IN_MEMORY, Mirror } from './mirror'
import { notBackedUp, type BackupShelf } from './shelf'

/** The file as it looks from outside, and how far its play has come. */
export interface Look {
  signature: string
  mark: Mark
}

interface Hooks {
  /** Makes the shelf, and notes whose it is. */
  settle: () => void
  /** The file lacks play that was last seen in it, which has been put on the shelf. */
  onLoss: () => void
}

const sealOf = ({ signature, mark }: Look): string => `${signature} ${mark.revision}`

/** Keeps an open campaign's mirror in step with its file, and makes its backups from the mirror. */
export class Keeper {
  private mirror: Mirror | undefined
  /** How far play had come when this process last wrote to the mirror. */
  private mirrored: Mark | undefined
  private waitMs = 0
  /** When next to try for a mirror on disk, while there is none. */
  private retryAt = 0

  constructor(
    readonly shelf: BackupShelf,
    private readonly path: string,
    private readonly hooks: Hooks,
  ) {}

  waitUpTo(waitMs: number): void {
    this.waitMs = waitMs
    this.mirror?.db.pragma(`busy_timeout = ${waitMs}`)
  }

  /** Whether no check is due: nothing but Manaboard has written to the file, and the mirror can be no safer. */
  trusts(look: Look): boolean {
    if (!this.mirror?.isOnDisk && performance.now() >= this.retryAt) return false
    return unlessFaulty(() => this.mirror?.seal) === sealOf(look)
  }

  /**
   * The one verdict on whether a file may be written to or backed up. The caller holds its write lock.
   * While the home folder cannot hold the mirror, memory does.
   */
  check(db: Database, look: Look): void {
    const began = performance.now()
    checkPresent(db)
    const fault = withFile(this.path, () => this.match(this.mirror ?? this.openOnDisk(), look))
    if (fault) {
      if (signatureOf(this.path) !== look.signature) throw new FileFault('busy')
      if (['busy', 'replaced'].includes(fault.code)) orFail(fault)
      // If the fault is the file's own, it is met again here.
      this.match(this.open(IN_MEMORY), look)
    }
    if (this.mirror?.isOnDisk) return
    const obstacle = withFile(this.path, () => this.returnToDisk(look))
    if (obstacle) this.retryAt = retryTime(began)
  }

  /** Before a commit, with the file's write lock held. It ends in `repeat` or `release`. */
  prepare(db: Database, look: Look): void {
    const fault = withFile(this.path, () => this.mirror?.lock())
    if (fault?.code === 'busy') throw new FileFault('busy')
    if (!fault && this.trusts(look)) return
    this.release()
    this.check(db, look)
    this.mirror?.lock()
  }

  /** After a commit. Gives whether the mirror took it. */
  repeat(writes: Write[], look: Look): boolean {
    const fault = withFile(this.path, () => this.mirror?.repeat(writes, sealOf(look)))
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

  private returnToDisk(look: Look): void {
    Mirror.discardIfSpoilt(this.shelf.mirrorPath)
    this.match(this.openOnDisk(), look)
  }

  private openOnDisk(): Mirror {
    this.hooks.settle()
    return this.open(this.shelf.mirrorPath)
  }

  private open(path: string): Mirror {
    const mirror = Mirror.open(path)
    mirror.db.pragma(`busy_timeout = ${this.waitMs}`)
    return mirror
  }

  /** Takes `mirror` for its own, if it can be made the same as the file. */
  private match(mirror: Mirror, look: Look): void {
    const beforeLoss = (): void => {
      if (mirror === this.mirror) throw new FileFault('replaced')
      const fault = withFile(this.shelf.folder, () => this.shelf.rescue(mirror))
      if (!fault) this.hooks.onLoss()
      // A mirror whose own rows do not read has nothing to save.
      else if (fault.code !== 'damaged') orFail(fault)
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
