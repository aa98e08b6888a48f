import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import { unlessFaulty } from '../disk/faults'
import { isSameFile, realPathOf } from '../disk/file-watch'
import { peek } from '../format/connection'
import { idFrom, isId, readBirth, readId } from '../format/identity'
import { Marks } from '../rows/marks'
import { backupsBornAt, shelvesByPath } from './path-shelves'
import { BackupShelf } from './shelf'

/** Where a campaign was last seen. */
const place = z.object({
  path: z.string(),
  /** Whether another campaign has taken that path since. */
  isOusted: z.boolean().default(false),
  /** Its revision when it came there from another path. */
  movedAt: z.number().optional(),
})
type Place = z.output<typeof place>

export interface Shelves {
  /** Undefined if the file cannot be read, and no campaign is known at its path. */
  id: string | undefined
  /** Its own, those of campaigns that were at this path before it, and those filed by the path. */
  all: BackupShelf[]
  isOwn: (backup: string) => boolean
}

/** The id that a file bears, or in format 1 the one that every copy of it would be given. */
const claimOf = (db: Database, path: string): string =>
  readId(db) ?? idFrom(readBirth(db) ?? realPathOf(path))

const revisionOf = (db: Database): number => new Marks(db).now().revision

/** Whether the campaign is still in its place. A file that cannot be read is taken to be it. */
function isStillAt({ path, isOusted, movedAt }: Place, id: string): boolean {
  // Until it is played there, what seemed to have moved may be a copy, opened while the original was away.
  const holds = (db: Database): boolean => claimOf(db, path) === id && revisionOf(db) !== movedAt
  return existsSync(path) && (unlessFaulty(() => peek(path, holds)) ?? !isOusted)
}

/** The home folder's memory of which campaign is where. Each shelf holds its own campaign's place. */
export class Register {
  readonly root: string

  constructor(home: string) {
    this.root = join(home, 'backups')
  }

  shelfOf(id: string): BackupShelf {
    return new BackupShelf(join(this.root, id))
  }

  isShelved(path: string): boolean {
    return dirname(dirname(realPathOf(path))) === realPathOf(this.root)
  }

  /** The id that the campaign in `db` has at this path: its own, unless it is a copy. It writes nothing. */
  idFor(db: Database, path: string): string {
    let id = claimOf(db, path)
    while (this.isCopy(db, path, id)) id = idFrom(id, realPathOf(path))
    return id
  }

  /** Notes that the campaign in `db` is at this path, in place of any other, and gives it its older backups. */
  settle(db: Database, given: string): void {
    const [id, path] = [claimOf(db, given), realPathOf(given)]
    const known = this.placeOf(id)
    if (known?.path === path && !known.isOusted) return
    for (const other of this.idsSeenAt(path)) this.note(other, { path, isOusted: true })
    const hasMoved = known !== undefined && !isSameFile(known.path, path)
    this.note(id, { path, isOusted: false, movedAt: hasMoved ? revisionOf(db) : undefined })
    this.shelfOf(id).takeOver(backupsBornAt(shelvesByPath(this.root, given), readBirth(db)))
  }

  /** The shelves that bear on a path, whatever state its file is in. It writes nothing. */
  shelvesAt(path: string): Shelves {
    const seen = this.idsSeenAt(realPathOf(path))
    const found = unlessFaulty(() => peek(path, (db) => ({ id: this.idFor(db, path), birth: readBirth(db) })))
    const id = found?.id ?? seen.find((one) => !this.placeOf(one)?.isOusted)
    const byPath = shelvesByPath(this.root, path)
    const ids = id === undefined ? seen : [...seen.filter((other) => other !== id), id]
    // With nothing else known of a path, whatever is filed by it is taken for its own.
    const older =
      id === undefined
        ? byPath.flatMap((shelf) => shelf.paths())
        : backupsBornAt(byPath, found?.birth ?? null)
    return {
      id,
      all: [...ids.map((one) => this.shelfOf(one)), ...byPath],
      isOwn: (backup) => basename(dirname(backup)) === id || older.includes(backup),
    }
  }

  /** A campaign that has moved is gone from its place, and lacks none of the play that was seen there. */
  private isCopy(db: Database, path: string, id: string): boolean {
    const known = this.placeOf(id)
    if (!known || known.path === realPathOf(path) || isSameFile(known.path, path)) return false
    if (isStillAt(known, id)) return true
    const lastSeen = this.shelfOf(id).mirroredMark()
    return lastSeen !== undefined && !new Marks(db).passed(lastSeen)
  }

  private idsSeenAt(path: string): string[] {
    const ids = (unlessFaulty(() => readdirSync(this.root)) ?? []).filter(isId)
    return ids.filter((id) => this.placeOf(id)?.path === path)
  }

  private placeOf(id: string): Place | undefined {
    try {
      return place.parse(JSON.parse(readFileSync(join(this.root, id, 'place.json'), 'utf8')))
    } catch {
      // It is written again when the campaign is next opened.
      return undefined
    }
  }

  private note(id: string, known: Place): void {
    mkdirSync(join(this.root, id), { recursive: true })
    writeFileAtomic(join(this.root, id, 'place.json'), JSON.stringify(known, null, 2))
  }
}
