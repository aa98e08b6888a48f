import { isRefusal, type Refusal } from '@shared/base/refusal'
import { CampaignFile, type Where } from '../store/campaign-file'
import { faultOf, MENDABLE } from '../store/disk/faults'
import { signatureOf } from '../store/disk/file-watch'
import { retryTime } from '../store/disk/retry'

/** Faults that last until the file itself changes. */
const LASTING = [...MENDABLE, 'shelved']

export interface Outcome {
  /** The file as it now is, if it can be shown. */
  file?: CampaignFile
  /** What is still wrong. */
  fault?: Refusal
  /** What the GM should know, though nothing is wrong any more. */
  news?: Refusal
}

const adding = (refusal: Refusal, sentence: string): Refusal => ({
  ...refusal,
  message: `${refusal.message} ${sentence}`,
})

/** Watches a campaign's file that is in trouble until it can be opened again, and saves what was held meanwhile. */
export class Recovery {
  /** Why what is held could not be backed up. Until it is, or is copied, it must not be let go. */
  unsaved: Refusal | undefined
  /** Where what was held has gone, in words. */
  private saved: string | undefined
  private last: { signature: string; retryAt: number } | undefined

  constructor(
    readonly path: string,
    private readonly where: Where,
    private readonly held?: CampaignFile,
  ) {}

  /** Whether another attempt might come out differently. */
  get isDue(): boolean {
    return this.last?.signature !== signatureOf(this.path) || performance.now() >= this.last.retryAt
  }

  attempt(): Outcome {
    const signature = signatureOf(this.path)
    const began = performance.now()
    const outcome = this.reopen()
    const code = outcome.fault?.code ?? ''
    const retryAt = LASTING.includes(code) && !this.unsaved ? Infinity : retryTime(began)
    if (code !== 'busy') this.last = { signature, retryAt }
    return outcome
  }

  /** For a file that has opened, but cannot be written yet. */
  goingOnWith(file: CampaignFile): Recovery {
    const next = new Recovery(this.path, this.where, file)
    next.last = this.last
    return next
  }

  copiedTo(path: string): void {
    if (!this.unsaved) return
    this.saved = `what you had is in ${path}`
    this.unsaved = undefined
    this.last = undefined
  }

  /** Backs up what is held, once. */
  save(): Refusal | undefined {
    if (!this.held?.shelf || this.saved) return undefined
    const failed = this.held.rescue()
    if (!failed) this.saved = 'what you had is under Backups'
    this.unsaved =
      failed &&
      adding(failed, 'What you had is still held here: save a copy of it, on another disk if need be.')
    return this.unsaved
  }

  private reopen(): Outcome {
    const fresh = CampaignFile.open(this.path, this.where)
    if (isRefusal(fresh))
      return this.failed(this.held && fresh.code === 'missing' ? faultOf(this.path, 'moved') : fresh)
    const replaced = faultOf(this.path, 'replaced')
    const isAnother = this.held !== undefined && !fresh.continues(this.held)
    // Another campaign is taken up only once what is held is safe.
    const unsaved = isAnother ? this.save() : undefined
    const obstacle = unsaved ? replaced : fresh.obstacle()
    if (obstacle && [...MENDABLE, 'replaced', 'busy'].includes(obstacle.code)) {
      fresh.close()
      return this.failed(obstacle)
    }
    const saved = this.saved ?? 'look under Backups for what you had'
    const loss = fresh.takeLoss()
    const isReplaced = isAnother || (this.held && loss)
    return {
      file: fresh,
      fault: obstacle,
      news: isReplaced ? adding(replaced, `You now see the new file; ${saved}.`) : loss,
    }
  }

  private failed(refusal: Refusal): Outcome {
    const unsaved = refusal.code === 'busy' ? undefined : this.save()
    return { fault: unsaved ? adding(refusal, unsaved.message) : refusal }
  }
}
