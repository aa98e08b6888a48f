import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { newCampaign, type Campaign } from '@shared/engine/campaign'
import type { Halt } from '@shared/kernel/question'
import type { Done, Trouble } from '@shared/protocol/requests'
import { gatherBackups, newestGood, type Filed } from '../store/backup-list'
import { BackupRoutine } from '../store/backup-routine'
import { CampaignFile, type Where } from '../store/campaign-file'
import { MENDABLE } from '../store/disk/faults'
import { titleOf } from '../store/disk/file-names'
import { isSameFile } from '../store/disk/file-watch'
import { writeCampaign } from '../store/format/drafts'
import type { Progress } from '../store/format/progress'
import { putInPlace, restore } from '../store/restore'
import type { Committed, Decision } from '../store/rows/campaign-rows'
import { Audience } from './audience'
import type { Host } from './host'
import { Library } from './library'
import { Recovery } from './recovery'

const FOLLOW_MS = 400

const NOTHING_OPEN = refuse('noCampaign', 'No campaign is open.')
const OVER_ITSELF = refuse(
  'overItself',
  'That is the open campaign’s own file. Choose another name for the copy.',
)

const done = (result: Committed | Halt): Done | Halt =>
  result.kind === 'committed'
    ? { kind: 'done', entry: result.entry, steps: result.steps, lost: result.lost }
    : result

/** Holds whichever campaign is open, and tells every listening page what becomes of it. */
export class Desk {
  readonly library: Library
  readonly audience = new Audience(() => this.file?.campaign)
  file: CampaignFile | undefined
  /** What is wrong with a file, for as long as it is. */
  trouble: Trouble | null = null
  private shownRevision = 0
  private routine: BackupRoutine | undefined
  /** While the open file is in trouble, or with none open, the one that would not open. */
  private recovery: Recovery | undefined
  private readonly follower = setInterval(() => this.follow(), FOLLOW_MS).unref()
  private readonly where: Where

  constructor({ home, showUpgrade }: Pick<Host, 'home' | 'showUpgrade'>) {
    this.library = new Library(home)
    this.where = {
      home,
      showUpgrade: (progress) => {
        showUpgrade(progress)
        this.pushUpgrade(progress)
      },
    }
  }

  get path(): string | null {
    return this.file?.path ?? null
  }

  /** If it does not open, the old campaign stays, and a backup is offered if there is one. */
  open(given: string): Refusal | undefined {
    const unsaved = this.saveHeld()
    if (unsaved) return unsaved
    const path = resolve(given)
    const refusal = this.take(CampaignFile.open(path, this.where))
    if (!refusal) return undefined
    const backup = this.remedy(path, refusal)
    if (!this.file) this.recovery = new Recovery(path, this.where)
    if (!this.file || backup) this.report(path, refusal, backup)
    return refusal
  }

  /** A deleted campaign is not begun again, empty: the page says that it is gone, and offers its backup. */
  openOrCreate(path: string): Refusal | undefined {
    if (existsSync(path)) return this.open(path)
    const backup = newestGood(gatherBackups(this.where.home, path))
    if (!backup) return this.create(path, newCampaign(titleOf(path)))
    const refusal = this.open(path)
    return refusal?.code === 'missing' ? undefined : refusal
  }

  create(path: string, campaign: Campaign, { replace = false } = {}): Refusal | undefined {
    if (replace && existsSync(path))
      return this.overwrite(path, () =>
        putInPlace(path, this.where, 'rescue', (draft) => writeCampaign(draft, campaign)),
      )
    return this.saveHeld() ?? this.take(CampaignFile.create(path, campaign, this.where))
  }

  restore(path: string, backup: Filed): Refusal | undefined {
    return this.overwrite(path, () => restore(path, this.where, backup))
  }

  saveCopy(path: string): Refusal | undefined {
    return this.withCampaign((file) => {
      if (isSameFile(path, file.path)) return OVER_ITSELF
      const fault = putInPlace(path, this.where, 'rescue', (draft) => file.copyTo(draft))
      if (!fault) this.recovery?.copiedTo(path)
      return fault
    })
  }

  withCampaign<T>(work: (file: CampaignFile) => T): T | Refusal {
    return this.file ? work(this.file) : NOTHING_OPEN
  }

  commit(decide: Decision): Done | Halt {
    // A folder may have been made writable a moment ago.
    if (this.recovery && this.trouble?.code === 'readOnly') this.recover(this.recovery)
    return this.withCampaign((file) => {
      const result = file.commit(decide, (commit) => this.pushCommit(commit))
      this.pushIfAhead(file)
      return done(result)
    })
  }

  /** To any campaign, open or not. */
  commitTo(path: string, decide: Decision): Done | Halt {
    if (path === this.path) return this.commit(decide)
    const file = CampaignFile.open(path, this.where)
    if (isRefusal(file)) return file
    try {
      return done(file.commit(decide))
    } finally {
      this.tellLoss(file)
      file.close()
      this.library.noteChange()
    }
  }

  close(): void {
    clearInterval(this.follower)
    this.saveHeld()
    this.putAway()
  }

  /** Before letting go of the open campaign, whose file may have been lost since the last look. */
  private saveHeld(): Refusal | undefined {
    if (this.file?.shelf && !this.recovery) this.watch(this.file)
    return this.recovery?.unsaved && this.recovery.save()
  }

  /** Puts something else at a path, and opens it. */
  private overwrite(path: string, put: () => Refusal | undefined): Refusal | undefined {
    const unsaved = this.saveHeld()
    if (unsaved) return unsaved
    const wasOpen = this.path === path || (this.path !== null && isSameFile(this.path, path))
    // Windows cannot set aside a file that is open.
    if (wasOpen) this.putAway()
    const refusal = put()
    const reopened = wasOpen || !refusal ? this.open(path) : undefined
    if (!this.file) this.pushSnapshot()
    return refusal ?? reopened
  }

  private putAway(): void {
    this.file?.close()
    this.file = undefined
    this.routine = undefined
    this.recovery = undefined
  }

  private take(opened: CampaignFile | Refusal): Refusal | undefined {
    if (isRefusal(opened)) return opened
    this.hold(opened)
    this.library.remember(opened.path)
    this.pushSnapshot()
    if (this.trouble) this.setTrouble(null)
    return undefined
  }

  private hold(file: CampaignFile): void {
    this.putAway()
    this.file = file
    this.routine = new BackupRoutine(file)
  }

  /** The command line, a sync client or the GM may be doing anything to the file. */
  private follow(): void {
    const { recovery, file } = this
    if (recovery) {
      if (recovery.isDue) this.recover(recovery)
    } else if (file) {
      const isWell = this.watch(file)
      if (isWell) this.backUpInLulls(file)
    }
  }

  /** Gives whether all is well with the file. */
  private watch(file: CampaignFile): boolean {
    const fault = file.refresh()
    this.pushIfAhead(file)
    this.tellLoss(file)
    if (fault && fault.code !== 'busy') {
      this.recovery = new Recovery(file.path, this.where, file)
      this.recover(this.recovery)
    }
    return !fault
  }

  private tellLoss(file: CampaignFile): void {
    const loss = file.takeLoss()
    if (loss) this.report(file.path, loss)
  }

  private backUpInLulls({ path }: CampaignFile): void {
    const before = this.routine?.fault
    this.routine?.tick()
    const fault = this.routine?.fault
    if (fault?.code === 'noBackup' && !before) this.report(path, fault)
    else if (!fault && this.trouble?.code === 'noBackup') this.setTrouble(null)
  }

  private recover(recovery: Recovery): void {
    const { path } = recovery
    const { file, fault, news } = recovery.attempt()
    if (fault?.code === 'busy') return
    if (file) {
      const shown = this.file?.snapshot
      this.hold(file)
      if (!shown) this.library.remember(path)
      if (!dequal(file.snapshot, shown)) this.pushSnapshot()
      this.recovery = fault && recovery.goingOnWith(file)
    }
    const told = news ?? fault
    // The GM may have dismissed it, so the same trouble is not told twice.
    if (!told) this.setTrouble(null)
    else if (news || told.message !== this.trouble?.message)
      this.report(path, told, recovery.unsaved ? undefined : this.remedy(path, told))
  }

  private remedy(path: string, { code }: Refusal): Filed | undefined {
    return MENDABLE.includes(code) ? newestGood(gatherBackups(this.where.home, path)) : undefined
  }

  private report(path: string, { code, message }: Refusal, backup?: Filed): void {
    this.setTrouble({ path, code, message, backup })
  }

  private setTrouble(trouble: Trouble | null): void {
    this.trouble = trouble
    this.audience.push({ type: 'trouble', trouble })
  }

  /** In the notice's place, which it gives back at the end. */
  private pushUpgrade({ path, percent, words }: Progress): void {
    const trouble = percent < 100 ? { path, code: 'upgrading', message: words } : this.trouble
    this.audience.push({ type: 'trouble', trouble })
  }

  private pushCommit(commit: Committed): void {
    // Patches are no use to a page that has not seen what another process wrote before them.
    if (commit.revision !== this.shownRevision + 1) return
    this.shownRevision = commit.revision
    this.audience.push({ ...commit, type: 'commit' })
  }

  /** Any look at the file may have taken up another process's play, even a backup's. */
  private pushIfAhead(file: CampaignFile): void {
    if (file.mark.revision !== this.shownRevision) this.pushSnapshot()
  }

  private pushSnapshot(): void {
    this.shownRevision = this.file?.mark.revision ?? 0
    this.audience.push({ type: 'snapshot', snapshot: this.file?.snapshot ?? null })
  }
}
