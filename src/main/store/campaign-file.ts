import { resolve } from 'node:path'
import type { Database } from 'better-sqlite3'
import { dequal } from 'dequal'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import type { Halt } from '@shared/kernel/question'
import type { Backup, Snapshot } from '@shared/protocol/requests'
import { Keeper } from './backups/keeper'
import { Register } from './backups/register'
import type { BackupShelf } from './backups/shelf'
import { faultOf, orFail, unlessFaulty, withFile } from './disk/faults'
import { realPathOf } from './disk/file-watch'
import { homeFolder } from './disk/home'
import { checkConnection, checkWritable, connect, peek } from './format/connection'
import { placeNew, writeCampaign } from './format/drafts'
import { newId, readId, writeId } from './format/identity'
import type { ShowProgress } from './format/progress'
import { checkPages, checkWhole } from './format/soundness'
import { CampaignRows, type Committed, type Decision } from './rows/campaign-rows'
import { LogRows } from './rows/log-rows'
import { Marks, type Mark } from './rows/marks'
import type { PastRows } from './rows/past-rows'
import { Scribe } from './rows/scribe'
import { takeRowsOf } from './rows/tables'
import { Tracker } from './tracker'
import { upgrade } from './upgrade'

export interface Opening {
  /** How long to wait for another program to let go of the file. */
  waitMs: number
  /** Where backups are kept. */
  home: string
  showUpgrade?: ShowProgress
}

export type Where = Pick<Opening, 'home'> & Partial<Opening>

/** Faults after which this connection never writes again. The file may be opened afresh. */
const FATAL = ['damaged', 'tampered', 'foreign', 'newer', 'replaced']

/** An open campaign. Every change is one durable transaction that holds state, log and undo together. */
export class CampaignFile {
  private readonly db: Database
  private readonly register: Register
  private readonly rows: CampaignRows
  private readonly scribe: Scribe
  private readonly tracker: Tracker
  /** Null for a file that is only shown: a backup, or one that could not be upgraded. */
  private id: string | null
  /** From the first check, which comes after the first state is shown and before the first write. */
  private keeper: Keeper | undefined
  private waitMs: number
  private foundLoss: boolean
  private readOnly: Refusal | undefined
  private fatal: Refusal | undefined

  private constructor(
    readonly path: string,
    connection: Database,
    private readonly opening: Opening,
  ) {
    this.register = new Register(opening.home)
    const { db, obstacle, foundLoss = false } = upgrade(connection, this.register, opening.showUpgrade)
    this.db = db
    this.fatal = obstacle
    this.foundLoss = foundLoss
    this.waitMs = opening.waitMs
    this.scribe = new Scribe(db)
    this.rows = new CampaignRows(db, this.scribe)
    this.tracker = new Tracker(path, db, this.rows)
    this.id = obstacle ? null : readId(db)
  }

  static open(path: string, asked: Partial<Opening> = {}): CampaignFile | Refusal {
    const opening = { waitMs: 2000, home: homeFolder(), ...asked }
    return withFile(path, () =>
      connect(path, opening.waitMs, (db) => new CampaignFile(resolve(path), db, opening)),
    )
  }

  static create(path: string, campaign: Campaign, asked?: Partial<Opening>): CampaignFile | Refusal {
    const fault = withFile(path, () => placeNew(realPathOf(path), (draft) => writeCampaign(draft, campaign)))
    const file = fault ?? CampaignFile.open(path, asked)
    if (!isRefusal(file)) file.guarded(() => file.checkedKeeper())
    return file
  }

  get campaign(): Campaign {
    return this.tracker.present.campaign
  }

  get snapshot(): Snapshot {
    return { file: this.path, campaign: this.campaign, ...this.tracker.present.head }
  }

  get mark(): Mark {
    return this.tracker.present.mark
  }

  /** Where its backups are, once it has been checked. */
  get shelf(): BackupShelf | undefined {
    return this.keeper?.shelf
  }

  /** Its id, once it is known not to be a copy that still bears another's. Null if it is only shown. */
  ownedId(): string | null {
    if (!this.keeper) this.guarded(() => this.checkedKeeper())
    return this.keeper ? this.id : null
  }

  /** Says, once, that the file was found to lack play that was last seen in it. */
  takeLoss(): Refusal | undefined {
    const loss = this.foundLoss ? faultOf(this.path, 'behind') : undefined
    this.foundLoss = false
    return loss
  }

  /** Whether this is that campaign, with all the play that it held. */
  continues(other: CampaignFile): boolean {
    if (other.id === null) return true
    return this.id === other.id && unlessFaulty(() => this.rows.marks.passed(other.mark)) === true
  }

  /** Takes up whatever another process has written, without waiting for it. Gives what `obstacle` does. */
  refresh(): Refusal | undefined {
    return this.guarded(() => {
      this.waitUpTo(0)
      try {
        this.tracker.refresh()
        return this.obstacle()
      } finally {
        this.waitUpTo(this.opening.waitMs)
      }
    })
  }

  /** Why nothing could be saved just now, if that is so. */
  obstacle(): Refusal | undefined {
    return this.guarded(() => {
      const keeper = this.checkedKeeper()
      this.tracker.noticeWrites()
      if (!keeper.trusts(this.tracker.look)) this.check(keeper)
      checkWritable(this.path)
      return this.readOnly
    })
  }

  /** `announce` is called as soon as the act is on disk, so that no page waits for the mirror. */
  commit(decide: Decision, announce?: (commit: Committed) => void): Committed | Halt {
    return this.guarded(() => {
      const keeper = this.checkedKeeper()
      try {
        const { result, writes } = this.scribe.during(() =>
          this.tracker.locked(() => {
            keeper.prepare(this.db, this.tracker.look)
            return this.rows.write(this.campaign, decide)
          }),
        )
        if (result.kind !== 'written') return result
        // Only now that it is on disk does anyone get to see it.
        this.tracker.wrote(result.present)
        announce?.(result.commit)
        const isMirrored = keeper.repeat(writes, this.tracker.look)
        // The check in `obstacle` brings the mirror up to date.
        if (!isMirrored) this.obstacle()
        return result.commit
      } finally {
        keeper.release()
      }
    })
  }

  /** From the mirror, if the file can no longer be trusted. */
  readLog<T>(
    read: (log: Pick<LogRows, 'page' | 'all' | 'sincePlayBegan' | 'arrivalMark' | 'heirOf'>) => T,
  ): T | Refusal {
    const held = this.fatal && this.keeper?.held
    return this.notingFatal(withFile(this.path, () => read(held ? new LogRows(held.db) : this.rows.log)))
  }

  /** Reads the past as the file has it just now, which may be ahead of what is shown. */
  readPast<T>(read: (campaign: Campaign, past: PastRows) => T): T | Refusal {
    return this.guarded(() => this.tracker.reading(() => this.rows.readPast(this.tracker.present, read)))
  }

  backUp(reason: Backup['reason']): Refusal | undefined {
    return this.guarded(() => {
      const keeper = this.checkedKeeper()
      this.check(keeper)
      return keeper.backUp(reason)
    })
  }

  /** Backs up what was held, whatever has become of the file. */
  rescue(): Refusal | undefined {
    return this.keeper?.rescue()
  }

  /** Writes what is held as a checked, compact campaign of its own, whatever has become of the file. */
  copyTo(draft: string): void {
    const held = this.obstacle() && this.keeper?.held
    if (held) held.copyTo(draft)
    else this.db.prepare('VACUUM INTO ?').run(draft)
    peek(draft, (copy) => {
      writeId(copy, newId())
      checkWhole(copy)
    })
  }

  /**
   * Backs the campaign up and puts another file's rows in its place, under one lock, so that no other
   * process's act can fall between the two. Links to the file hold. This object is then good only to close.
   */
  overwriteWith(source: string, reason: Backup['reason']): Refusal | undefined {
    return this.guarded(() => {
      const keeper = this.checkedKeeper()
      const coming = peek(source, (db) => ({ id: readId(db), mark: new Marks(db).now() }))
      this.tracker.locked(() => {
        keeper.check(this.db, this.tracker.look)
        if (!dequal(coming, { id: this.id, mark: this.mark })) orFail(keeper.backUp(reason))
        takeRowsOf(this.db, source)
      })
      return undefined
    })
  }

  close(): void {
    this.keeper?.close()
    this.db.close()
  }

  private waitUpTo(waitMs: number): void {
    this.waitMs = waitMs
    this.db.pragma(`busy_timeout = ${waitMs}`)
    this.keeper?.waitUpTo(waitMs)
  }

  /** Gives trouble with the file as a refusal. After a fatal one, no work is tried. */
  private guarded<T>(work: () => T): T | Refusal {
    return this.fatal ?? this.notingFatal(withFile(this.path, work))
  }

  private notingFatal<T>(result: T): T {
    if (isRefusal(result) && FATAL.includes(result.code)) this.fatal ??= result
    return result
  }

  private check(keeper: Keeper): void {
    this.tracker.locked(() => keeper.check(this.db, this.tracker.look))
  }

  /** The first call settles the campaign's id, and checks its file against the mirror. */
  private checkedKeeper(): Keeper {
    if (this.keeper) return this.keeper
    const id = this.tracker.locked(() => {
      const fault = withFile(this.path, () => checkConnection(this.db))
      if (fault) this.readOnly = fault
      return this.settleId()
    })
    this.id = id
    const keeper = new Keeper(this.register.shelfOf(id), this.path, {
      settle: () => this.register.settle(this.db, this.path),
      onLoss: () => (this.foundLoss = true),
    })
    keeper.waitUpTo(this.waitMs)
    this.check(keeper)
    this.keeper = keeper
    this.tracker.expectedId = id
    return keeper
  }

  /** A copy is a campaign of its own, and is given an id of its own. */
  private settleId(): string {
    const id = this.register.idFor(this.db, this.path)
    if (id === readId(this.db)) return id
    checkPages(this.db)
    writeId(this.db, id)
    return id
  }
}
