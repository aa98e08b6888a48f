import { resolve } from 'node:path'
import type { Backup, Done, Push, Trouble } from '@shared/api'
import type { Campaign } from '@shared/campaign/model'
import type { Halt } from '@shared/campaign/question'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { playersView } from '@shared/players/view'
import { backUp, MENDABLE, restore } from './backups/restore'
import { BackupRoutine } from './backups/routine'
import { BackupShelf } from './backups/shelf'
import { Library } from './library'
import { CampaignFile, type Decision } from './store/campaign-file'

const FOLLOW_MS = 400

const NOTHING_OPEN = refuse('noCampaign', 'No campaign is open.')

/** Holds whichever campaign is open, watches over its file, and tells every listening page what becomes of it. */
export class Desk {
  readonly library: Library
  file: CampaignFile | undefined
  /** What is wrong with a file, for as long as it is. */
  trouble: Trouble | null = null
  private routine: BackupRoutine | undefined
  /** Whether the trouble is the open file's own, and so ends when the file is well again. */
  private ailing = false
  private readonly listeners = new Set<(json: string) => void>()
  private readonly follower = setInterval(() => this.follow(), FOLLOW_MS).unref()

  constructor(private readonly home: string) {
    this.library = new Library(home)
  }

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

  /** If it does not open, the old campaign stays, and a backup is offered if there is one. */
  open(path: string): Refusal | undefined {
    const refusal = this.take(CampaignFile.open(path, { home: this.home }))
    if (refusal && (!this.file || this.remedy(resolve(path), refusal))) this.report(resolve(path), refusal)
    return refusal
  }

  create(path: string, campaign: Campaign): Refusal | undefined {
    return this.take(CampaignFile.create(path, campaign, { home: this.home }))
  }

  restore(path: string, backup: Backup): Refusal | undefined {
    const wasOpen = this.file?.path === path
    // Windows cannot put a file in the place of one that is open.
    if (wasOpen) this.putAway()
    const refusal = restore(path, this.home, backup)
    const reopened = wasOpen || !refusal ? this.open(path) : undefined
    if (!this.file) this.push({ type: 'snapshot', snapshot: null })
    return refusal ?? reopened
  }

  withCampaign<T>(work: (file: CampaignFile) => T): T | Refusal {
    return this.file ? work(this.file) : NOTHING_OPEN
  }

  commit(decide: Decision): Done | Halt {
    return this.withCampaign((file) => {
      const shown = file.campaign
      let found = shown
      const result = file.commit((campaign) => decide((found = campaign)))
      // Patches are no use to a page that has not seen what another process wrote before them.
      if (found !== shown) this.push({ type: 'snapshot', snapshot: file.snapshot })
      else if (result.kind === 'committed') this.push({ ...result, type: 'commit' })
      return result.kind === 'committed' ? { kind: 'done', entry: result.entry } : result
    })
  }

  close(): void {
    clearInterval(this.follower)
    this.putAway()
  }

  private putAway(): void {
    this.file?.close()
    this.file = undefined
  }

  private take(opened: CampaignFile | Refusal): Refusal | undefined {
    if (isRefusal(opened)) return opened
    this.putAway()
    this.file = opened
    this.routine = new BackupRoutine(opened)
    this.library.remember(opened.path)
    this.push({ type: 'snapshot', snapshot: opened.snapshot })
    if (this.trouble) this.setTrouble(null)
    return undefined
  }

  /** The command line, a sync client or the GM may be doing anything to the file. */
  private follow(): void {
    const { file } = this
    if (!file) return
    const changed = file.refresh()
    if (changed === true) this.push({ type: 'snapshot', snapshot: file.snapshot })
    const fault = isRefusal(changed) ? changed : (file.obstacle() ?? this.routine?.tick())
    if (fault?.code === 'busy' || (fault && this.ailing && this.trouble?.code === fault.code)) return
    if (!fault) {
      if (this.ailing) this.setTrouble(null)
      return
    }
    // What we hold may be the only copy of the latest play.
    if (fault.code === 'moved' || fault.code === 'replaced') backUp(file, 'rescue')
    const refusal = fault.code === 'replaced' ? this.open(file.path) : fault
    if (refusal) this.report(file.path, { ...refusal, code: fault.code }, true)
    else
      this.report(file.path, {
        ...fault,
        message: `${fault.message} You now see the new file; what you had is under Backups.`,
      })
  }

  private remedy(path: string, { code }: Refusal): Backup | undefined {
    const broken = MENDABLE.includes(code) || (code === 'replaced' && this.ailing)
    return broken ? new BackupShelf(this.home, path).newestGood() : undefined
  }

  private report(path: string, fault: Refusal, ailing = false): void {
    this.ailing = ailing
    this.setTrouble({ path, code: fault.code, message: fault.message, backup: this.remedy(path, fault) })
  }

  private setTrouble(trouble: Trouble | null): void {
    this.trouble = trouble
    if (!trouble) this.ailing = false
    this.push({ type: 'trouble', trouble })
  }

  private push(push: Push): void {
    const json = JSON.stringify(push)
    for (const listener of this.listeners) listener(json)
  }
}
