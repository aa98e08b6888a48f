import type { Database, Transaction } from 'better-sqlite3'
import { dequal } from 'dequal'
import type { Look } from './backups/keeper'
import { FileFault, unlessFaulty } from './disk/faults'
import { FileWatch } from './disk/file-watch'
import { checkSchema } from './format/connection'
import { readId } from './format/identity'
import { isLatest } from './format/migrations'
import type { CampaignRows, Present } from './rows/campaign-rows'

/**
 * Keeps the campaign in memory in step with its file. Another process only ever adds to the play that
 * is held. Anything else has been put in the file's place, and is thrown as a `FileFault`.
 */
export class Tracker {
  present: Present
  /** The id that the file must go on bearing. There is none at first, as a copy may yet be given its own. */
  expectedId: string | undefined
  private readonly watch: FileWatch
  private readonly transaction: Transaction<(work: () => unknown) => unknown>
  private isStale = false

  constructor(
    path: string,
    private readonly db: Database,
    private readonly rows: CampaignRows,
  ) {
    this.watch = new FileWatch(path)
    this.transaction = db.transaction((work) => work())
    this.present = this.reading(() => rows.read())
  }

  get look(): Look {
    return { signature: this.watch.signature, mark: this.present.mark }
  }

  /** Runs `work` on the file as it is at one moment. */
  reading<T>(work: () => T): T {
    return this.transaction(work) as T
  }

  /** Runs `work` under the write lock, on the campaign as the file has it then. */
  locked<T>(work: () => T): T {
    this.noticeWrites()
    return this.transaction.immediate(() => {
      // The wait for the lock may have been long.
      this.noticeWrites()
      this.catchUp()
      return work()
    }) as T
  }

  /** Takes up whatever another process has written. */
  refresh(): void {
    this.noticeWrites()
    this.reading(() => this.catchUp())
  }

  /** After a commit of our own, which must not be taken for another's. */
  wrote(present: Present): void {
    this.present = present
    unlessFaulty(() => this.watch.look())
  }

  /** A file copied over ours may show the same counters as ours did, so nothing cached is trusted. */
  noticeWrites(): void {
    if (!this.watch.look()) return
    this.db.pragma('shrink_memory')
    this.isStale = true
  }

  private catchUp(): void {
    const { db, rows, expectedId, present } = this
    if (!this.isStale && dequal(rows.marks.now(), present.mark)) return
    checkSchema(db)
    const isOurs = isLatest(db) && (expectedId === undefined || readId(db) === expectedId)
    if (!isOurs || !rows.marks.passed(present.mark)) throw new FileFault('replaced')
    this.present = rows.read()
    this.isStale = false
  }
}
