import type { Refusal } from '@shared/base/refusal'
import type { CampaignFile } from './campaign-file'

const SECOND = 1000
/** How long play must have paused: for the first backup after opening, and for later ones. */
const FIRST_QUIET = 3 * SECOND
const QUIET = 20 * SECOND
/** How long after a backup the next is due, and how long after a failure. */
const APART = 10 * 60 * SECOND
const RETRY = 60 * SECOND

/** Backs a campaign up now and then, if it has changed. Its time is the process's own, which nobody can set back. */
export class BackupRoutine {
  /** Why the latest attempt failed, if it did. */
  fault: Refusal | undefined
  private seen: { revision: number; since: number }
  private next: number | undefined
  private savedRevision: number | undefined

  constructor(private readonly file: CampaignFile) {
    this.seen = { revision: file.mark.revision, since: performance.now() }
  }

  /** For the console, which calls it often: soon after opening, and then in lulls. */
  tick(): void {
    const now = performance.now()
    const { revision } = this.file.mark
    if (revision !== this.seen.revision) this.seen = { revision, since: now }
    if (now - this.seen.since >= (this.next === undefined ? FIRST_QUIET : QUIET)) this.attempt()
  }

  /** For the command line, which may be run once for each act: it counts from the newest backup. */
  backUpIfDue(): Refusal | undefined {
    const { shelf } = this.file
    if (!shelf) return undefined
    this.next ??= performance.now() + APART - shelf.msSinceNewest()
    return this.attempt()
  }

  private attempt(): Refusal | undefined {
    const now = performance.now()
    const { mark, shelf } = this.file
    if (now < (this.next ?? now) || mark.revision === this.savedRevision) return undefined
    const fault = shelf?.endsAt(mark) ? undefined : this.file.backUp('routine')
    if (fault?.code === 'busy') return undefined
    this.next = now + (fault ? RETRY : APART)
    this.fault = fault
    if (!fault) this.savedRevision = mark.revision
    return fault
  }
}
