import type { Refusal } from '@shared/campaign/refusal'
import type { CampaignFile } from '../store/campaign-file'
import { backUp } from './restore'

const SECOND = 1000
const FIRST = { quiet: 3 * SECOND, apart: 0 }
const LATER = { quiet: 20 * SECOND, apart: 10 * 60 * SECOND }

/** Backs a campaign up soon after it opens, and then in lulls, but only if it has changed. */
export class BackupRoutine {
  private seen: { revision: number; since: number }
  private last: { at: number; fault?: Refusal } | undefined
  private savedRevision: number | undefined

  constructor(private readonly file: CampaignFile) {
    this.seen = { revision: file.snapshot.revision, since: Date.now() }
  }

  /** Call it often. Gives the fault of the latest attempt, if that failed. */
  tick(): Refusal | undefined {
    const now = Date.now()
    const { revision } = this.file.snapshot
    if (revision !== this.seen.revision) this.seen = { revision, since: now }
    const { quiet, apart } = this.last ? LATER : FIRST
    if (now - this.seen.since >= quiet && now - (this.last?.at ?? 0) >= apart) {
      this.savedRevision ??= this.file.backups.all().find(() => true)?.revision
      const due = revision !== this.savedRevision
      if (due || !this.last) this.last = { at: now, fault: due ? backUp(this.file, 'routine') : undefined }
      if (!this.last.fault) this.savedRevision = revision
    }
    return this.last?.fault
  }
}
