import { accessSync, constants } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Database, Transaction } from 'better-sqlite3'
import { applyPatches, freeze } from 'immer'
import type { Commit, History, Snapshot } from '@shared/api'
import type { Change } from '@shared/campaign/apply'
import type { Campaign } from '@shared/campaign/model'
import type { Halt } from '@shared/campaign/question'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { actOf, describe } from '@shared/log/describe'
import { BackupShelf } from '../backups/shelf'
import { homeFolder } from '../home'
import { checkIdentity, checkPages, connect, copyTo, createFile } from './connection'
import { damagedIfThrown, FileFault, withFile } from './faults'
import { FileWatch } from './file-watch'
import { HistoryRows, type Direction } from './history-rows'
import { LogRows } from './log-rows'
import { formatOf, latestFormat, migrate, MIGRATIONS, type Migration } from './migrations'
import { StateRows } from './state-rows'

/** What the GM asked for, decided against the campaign as the file has it at that moment. */
export type Decision = (campaign: Campaign) => Change | Halt | Direction

export type Committed = { kind: 'committed' } & Commit
type Written = Committed & { campaign: Campaign }

export interface Opening {
  /** How long to wait for another program to let go of the file. */
  waitMs: number
  /** Where backups are kept. */
  home: string
  migrations: readonly Migration[]
}

/** Faults after which this connection never writes again. */
const FATAL = ['damaged', 'tampered', 'foreign', 'newer']

/** An open campaign. Every change is one durable transaction that holds state, log and undo together. */
export class CampaignFile {
  readonly backups: BackupShelf
  private readonly state: StateRows
  private readonly log: LogRows
  private readonly history: HistoryRows
  private readonly watch: FileWatch
  private readonly write: Transaction<(decide: Decision) => Written | Halt>
  private present: { campaign: Campaign; head: History }
  private checked = false
  private stale = false
  private fatal: Refusal | undefined

  private constructor(
    readonly path: string,
    private readonly db: Database,
    private readonly opening: Opening,
  ) {
    this.backups = new BackupShelf(opening.home, path)
    if (formatOf(db) < latestFormat(opening.migrations)) {
      checkPages(db)
      this.backups.add('migration', (copy) => copyTo(db, copy, opening.migrations))
      migrate(db, opening.migrations)
    }
    this.watch = new FileWatch(path)
    this.state = new StateRows(db)
    this.log = new LogRows(db)
    this.history = new HistoryRows(db)
    this.present = db.transaction(() => this.load())()
    this.write = db.transaction((decide) => {
      this.catchUp()
      const decided = decide(this.campaign)
      if (typeof decided === 'string') return this.travel(decided)
      return decided.kind === 'change' ? this.record(decided) : decided
    })
  }

  static open(path: string, asked: Partial<Opening> = {}): CampaignFile | Refusal {
    const opening = { waitMs: 2000, home: homeFolder(), migrations: MIGRATIONS, ...asked }
    return withFile(path, () =>
      connect(path, opening.waitMs, opening.migrations, (db) => new CampaignFile(resolve(path), db, opening)),
    )
  }

  static create(path: string, campaign: Campaign, asked?: Partial<Opening>): CampaignFile | Refusal {
    const made = withFile(path, () => createFile(path, campaign))
    return isRefusal(made) ? made : CampaignFile.open(path, asked)
  }

  get campaign(): Campaign {
    return this.present.campaign
  }

  get snapshot(): Snapshot {
    return { file: this.path, campaign: this.campaign, ...this.present.head }
  }

  /** Takes up whatever another process has written, without waiting for it. Gives whether there was anything. */
  refresh(): boolean | Refusal {
    return this.guarded(() => {
      this.db.pragma('busy_timeout = 0')
      try {
        this.notice()
        return this.db.transaction(() => this.catchUp())()
      } finally {
        this.db.pragma(`busy_timeout = ${this.opening.waitMs}`)
      }
    })
  }

  /** Why nothing could be saved just now, if that is so. */
  obstacle(): Refusal | undefined {
    return this.guarded(() => {
      this.checkOnce()
      for (const path of [this.path, dirname(this.path)]) accessSync(path, constants.W_OK)
      return undefined
    })
  }

  commit(decide: Decision): Committed | Halt {
    return this.guarded(() => {
      this.notice()
      this.checkOnce()
      const result = this.write.immediate(decide)
      if (result.kind !== 'committed') return result
      // Only now that it is on disk does anyone get to see it.
      const { campaign, ...commit } = result
      const { revision, undo, redo } = commit
      this.present = { campaign, head: { revision, undo, redo } }
      withFile(this.path, () => this.watch.look())
      return commit
    })
  }

  readLog<T>(read: (log: Pick<LogRows, 'page' | 'all' | 'sincePlayBegan'>) => T): T | Refusal {
    return withFile(this.path, () => read(this.log))
  }

  /** It works from the open connection, so it can rescue a file that has been deleted or replaced. */
  copyTo(path: string): void {
    copyTo(this.db, path, this.opening.migrations)
  }

  close(): void {
    this.db.close()
  }

  private guarded<T>(work: () => T): T | Refusal {
    const result = this.fatal ?? withFile(this.path, work)
    if (isRefusal(result) && FATAL.includes(result.code)) this.fatal = result
    return result
  }

  /** After the first state is shown, and before the first write. */
  private checkOnce(): void {
    if (!this.checked) checkPages(this.db)
    this.checked = true
  }

  /** A file copied over ours may show the same counters as ours did, so nothing cached is trusted. */
  private notice(): void {
    if (!this.watch.look()) return
    this.db.pragma('shrink_memory')
    this.stale = true
  }

  private load(): { campaign: Campaign; head: History } {
    return { campaign: freeze(this.state.read(), true), head: this.history.head() }
  }

  private catchUp(): boolean {
    if (!this.stale && this.history.head().revision === this.present.head.revision) return false
    checkIdentity(this.db, this.opening.migrations)
    if (formatOf(this.db) < latestFormat(this.opening.migrations)) throw new FileFault('replaced')
    this.present = this.load()
    this.stale = false
    return true
  }

  private record({ campaign, events, patches, inverse }: Change): Written {
    const lines = describe(events)
    this.state.write(campaign, this.campaign)
    const entry = this.log.add(
      events,
      lines,
      { began: this.campaign.clock, ended: campaign.clock },
      Date.now(),
    )
    this.history.record(entry.id, actOf(lines), { undo: inverse, redo: patches })
    return { kind: 'committed', how: 'done', campaign, patches, entry, ...this.history.head() }
  }

  private travel(direction: Direction): Written | Refusal {
    const step = this.history.step(direction)
    if (!step) return refuse('noHistory', `There is nothing to ${direction}.`)
    const campaign = damagedIfThrown(() => applyPatches(this.campaign, step.patches))
    this.state.write(campaign, this.campaign)
    const entry = this.log.setUndone(step.entry, direction === 'undo')
    const how = direction === 'undo' ? 'undone' : 'redone'
    return { kind: 'committed', how, campaign, patches: step.patches, entry, ...this.history.head() }
  }
}
