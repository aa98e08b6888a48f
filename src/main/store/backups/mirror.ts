import { existsSync, rmSync, writeFileSync } from 'node:fs'
import Database, { type Statement } from 'better-sqlite3'
import { isRefusal } from '@shared/base/refusal'
import { damagedIfThrown, FileFault, withFile } from '../disk/faults'
import { inodeOf } from '../disk/file-watch'
import { buildTables, SMALL_CACHE } from '../format/connection'
import { formatOf } from '../format/migrations'
import { checkPages } from '../format/soundness'
import { Marks } from '../rows/marks'
import type { Write } from '../rows/scribe'
import { tablesOf, type Table } from '../rows/tables'
import { Differences } from './differences'

export const IN_MEMORY = ':memory:'

/** It waits for no disk: after a power cut it may lag behind the file, and then catches up. */
const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = NORMAL',
  'journal_size_limit = 8000000',
  SMALL_CACHE,
  'trusted_schema = OFF',
]

/**
 * A second copy of a campaign, which repeats each commit. It is what is left when the file
 * is overwritten, spoilt or deleted. Every process that plays the campaign shares the one mirror.
 */
export class Mirror {
  readonly marks: Marks
  private readonly inode: bigint | undefined
  private readonly tables: Table[]
  private readonly writers = new Map<string, Statement>()
  private readonly sql: Record<'readSeal' | 'writeSeal' | 'begin' | 'commit' | 'rollback', Statement>

  private constructor(readonly db: Database.Database) {
    this.inode = db.memory ? undefined : inodeOf(db.name)
    this.marks = new Marks(db)
    this.tables = tablesOf(db).filter(({ name }) => name !== 'seal')
    this.sql = {
      readSeal: db.prepare('SELECT seal FROM seal').pluck(),
      writeSeal: db.prepare('REPLACE INTO seal VALUES (1, ?)'),
      begin: db.prepare('BEGIN IMMEDIATE'),
      commit: db.prepare('COMMIT'),
      rollback: db.prepare('ROLLBACK'),
    }
  }

  static open(path: string): Mirror {
    // Made apart from the connection, which would otherwise also create any missing file that it attached.
    if (path !== IN_MEMORY && !existsSync(path)) {
      Mirror.discard(path)
      writeFileSync(path, '', { flag: 'a' })
    }
    const db = new Database(path, { fileMustExist: true })
    try {
      for (const pragma of PRAGMAS) db.pragma(pragma)
      const build = db.transaction(() => {
        if (formatOf(db) > 0) return
        buildTables(db)
        db.exec('CREATE TABLE seal (id INTEGER PRIMARY KEY, seal TEXT NOT NULL) STRICT')
      })
      if (formatOf(db) === 0) build.immediate()
      return new Mirror(db)
    } catch (error) {
      db.close()
      throw error
    }
  }

  /** Removes a mirror whose own pages are spoilt, so that another can be built. */
  static discardIfSpoilt(path: string): void {
    if (!existsSync(path)) return
    const verdict = withFile(path, () => {
      const db = new Database(path, { fileMustExist: true })
      try {
        checkPages(db)
      } finally {
        db.close()
      }
    })
    if (isRefusal(verdict) && ['damaged', 'foreign'].includes(verdict.code)) Mirror.discard(path)
  }

  static discard(path: string): void {
    for (const part of ['', '-wal', '-shm']) rmSync(path + part, { force: true })
  }

  /** Whether it would outlive this process: it is not in memory, and has not been deleted. */
  get isOnDisk(): boolean {
    return this.inode !== undefined && this.inode === inodeOf(this.db.name)
  }

  /** How the file looked when the two were last known to be the same. An empty mirror has none. */
  get seal(): string | undefined {
    return this.sql.readSeal.get() as string | undefined
  }

  /** Held from before a commit to the file until `repeat`, so that the mirror takes commits in order. */
  lock(): void {
    this.sql.begin.run()
  }

  unlock(): void {
    if (this.db.inTransaction) this.sql.rollback.run()
  }

  /** Throws if a statement does not do here what it did to the file. */
  repeat(writes: Write[], seal: string): void {
    for (const { sql, values, changes } of writes) {
      const writer = this.writers.get(sql) ?? this.db.prepare(sql)
      this.writers.set(sql, writer)
      if (damagedIfThrown(() => writer.run(...values)).changes !== changes) throw new FileFault('damaged')
    }
    this.sql.writeSeal.run(seal)
    this.sql.commit.run()
  }

  /**
   * Compares every row with the file's, and takes up what differs if it reads. `beforeLoss` is called first
   * if that would cost any play. `sealNow` is called last, and may throw to leave the mirror as it was.
   */
  match(path: string, beforeLoss: () => void, sealNow: () => string): void {
    this.db.prepare('ATTACH ? AS file').run(path)
    try {
      const differences = this.db.transaction(() => {
        const found = new Differences(this.db, this.tables)
        found.check()
        return found
      })()
      const losesPlay = this.db.transaction(() => differences.areLosses())
      if (this.seal !== undefined && losesPlay()) beforeLoss()
      this.db.transaction(() => {
        differences.settle()
        this.sql.writeSeal.run(sealNow())
      })()
    } finally {
      this.db.exec('DETACH file')
    }
  }

  /** Whether the file at `path` is of the same format, and has all the play that this does. */
  isHeldBy(path: string): boolean {
    this.db.prepare('ATTACH ? AS file').run(path)
    try {
      if (this.db.pragma('file.user_version', { simple: true }) !== formatOf(this.db)) return false
      return this.db.transaction(() => !new Differences(this.db, this.tables).areLosses())()
    } finally {
      this.db.exec('DETACH file')
    }
  }

  /** Writes it out as a compact campaign file. */
  copyTo(draft: string): void {
    this.db.prepare('VACUUM main INTO ?').run(draft)
    const copy = new Database(draft)
    try {
      copy.exec('DROP TABLE seal')
    } finally {
      copy.close()
    }
  }
}
