import type { Done, Push } from '@shared/api'
import type { Halt } from '@shared/campaign/question'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { playersView } from '@shared/players/view'
import type { Library } from './library'
import type { CampaignFile, Decision } from './store/campaign-file'

const FOLLOW_MS = 400

const NOTHING_OPEN = refuse('noCampaign', 'No campaign is open.')

/** Holds whichever campaign is open, and tells every listening page what becomes of it. */
export class Desk {
  file: CampaignFile | undefined
  /** Why the last campaign could not be reopened at launch. */
  problem: string | undefined
  private readonly listeners = new Set<(json: string) => void>()
  private readonly follower = setInterval(() => {
    this.follow()
  }, FOLLOW_MS).unref()

  constructor(readonly library: Library) {}

  subscribe(listener: (json: string) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Says nothing unless the view has changed: even an empty push would tell of a hidden turn. */
  subscribePlayers(listener: (json: string) => void): () => void {
    let sent: string | undefined
    const update = (): void => {
      const json = JSON.stringify(this.file ? playersView(this.file.campaign) : null)
      if (json !== sent) listener(json)
      sent = json
    }
    update()
    return this.subscribe(update)
  }

  /** If the new campaign did not open, the old one stays. */
  take(opened: CampaignFile | Refusal): Refusal | undefined {
    if (isRefusal(opened)) return opened
    this.file?.close()
    this.file = opened
    this.problem = undefined
    this.library.remember(opened.path)
    this.push({ type: 'snapshot', snapshot: opened.snapshot })
    return undefined
  }

  withCampaign<T>(work: (file: CampaignFile) => T): T | Refusal {
    return this.file ? work(this.file) : NOTHING_OPEN
  }

  commit(decide: Decision): Done | Halt {
    return this.withCampaign((file) => {
      const { revision } = file.snapshot
      const result = file.commit(decide)
      if (result.kind === 'committed') {
        this.push({ ...result, type: 'commit' })
        return { kind: 'done', entry: result.entry }
      }
      if (file.snapshot.revision !== revision) this.push({ type: 'snapshot', snapshot: file.snapshot })
      return result
    })
  }

  close(): void {
    clearInterval(this.follower)
    this.file?.close()
    this.file = undefined
  }

  /** The command line may be writing beside us. */
  private follow(): void {
    if (this.file?.refresh() === true) this.push({ type: 'snapshot', snapshot: this.file.snapshot })
  }

  private push(push: Push): void {
    const json = JSON.stringify(push)
    for (const listener of this.listeners) listener(json)
  }
}
