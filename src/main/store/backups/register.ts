import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import { unlessFaulty } from '../disk/faults'
import { fileNameFor, titleOf } from '../disk/file-names'
import { isSameFile, realPathOf } from '../disk/file-watch'
import { peek } from '../format/connection'
import { isId, newId, readId } from '../format/identity'
import { BackupShelf } from './shelf'

/** Where a campaign was last seen, and whether another has since taken that path, over it or after it. */
const place = z.object({ path: z.string(), standing: z.enum(['here', 'replaced', 'deleted']) })
type Place = z.output<typeof place>

export interface Shelves {
  /** Null for a campaign that has no shelf yet, and for one that is filed by its path. */
  id: string | null
  own: BackupShelf | undefined
  /** Those of campaigns that this one was put over. */
  replaced: BackupShelf[]
  /** Those of campaigns that were gone before this one was made. */
  deleted: BackupShelf[]
}

/** Undefined if the file cannot be read, and null if its format has no id. */
const idAt = (path: string): string | null | undefined => unlessFaulty(() => peek(path, readId))

/** The home folder's memory of which campaign is where. Each shelf holds its own campaign's place. */
export class Register {
  readonly root: string

  constructor(home: string) {
    this.root = join(home, 'backups')
  }

  shelfOf(id: string): BackupShelf {
    return new BackupShelf(join(this.root, id))
  }

  /** Format 1 has no id, so its backups are filed by the path as it was given. */
  shelfByPath(path: string): BackupShelf {
    const hash = createHash('sha256').update(resolve(path)).digest('hex').slice(0, 8)
    return new BackupShelf(join(this.root, `${fileNameFor(titleOf(path))} ${hash}`))
  }

  /** Hands the backups that are filed by this path to a campaign. */
  adopt(id: string, path: string): void {
    for (const shelf of this.shelvesByPath(path)) this.shelfOf(id).takeOver(shelf)
  }

  /** Moves the backups that are filed by this path to a shelf of their own, and gives its id. */
  giveId(path: string, standing: Place['standing']): string {
    const id = newId()
    this.note(id, { path: realPathOf(path), standing })
    this.adopt(id, path)
    return id
  }

  /** Whether the campaign with this id is still at another path. One that cannot be read is taken to be. */
  isCopy(id: string, path: string): boolean {
    const original = this.placeOf(id)?.path
    if (original === undefined || !existsSync(original) || isSameFile(original, path)) return false
    const found = idAt(original)
    return found === id || (found === undefined && this.placeOf(id)?.standing === 'here')
  }

  /** Notes that a campaign is at this path, and what has become of any that was there before. */
  settle(id: string, given: string, others: 'replaced' | 'deleted'): void {
    const path = realPathOf(given)
    const known = this.placeOf(id)
    if (known?.path === path && known.standing === 'here') return
    if (this.shelvesByPath(given).length > 0) this.giveId(given, others)
    for (const other of this.seenAt(path))
      if (other.standing === 'here') this.note(other.id, { path, standing: others })
    this.note(id, { path, standing: 'here' })
  }

  /** The shelves that bear on a path, whatever state its file is in. It writes nothing. */
  shelvesAt(path: string): Shelves {
    const seen = this.seenAt(realPathOf(path))
    const found = idAt(path)
    const remembered = seen.find(({ standing }) => standing === 'here')?.id ?? null
    const claimed = found === undefined ? remembered : found
    const id = claimed !== null && !this.isCopy(claimed, path) ? claimed : null
    const byPath = this.shelvesByPath(path)
    const own = id === null ? (claimed === null ? byPath.shift() : undefined) : this.shelfOf(id)
    const others = Object.groupBy(
      seen.filter((other) => other.id !== id),
      ({ standing }) => (standing === 'deleted' ? 'deleted' : 'replaced'),
    )
    const shelves = (some: { id: string }[] = []): BackupShelf[] => some.map((one) => this.shelfOf(one.id))
    return { id, own, replaced: [...shelves(others.replaced), ...byPath], deleted: shelves(others.deleted) }
  }

  private shelvesByPath(path: string): BackupShelf[] {
    const paths = new Set([resolve(path), realPathOf(path)])
    return [...paths].map((one) => this.shelfByPath(one)).filter(({ folder }) => existsSync(folder))
  }

  private seenAt(path: string): (Place & { id: string })[] {
    const ids = (unlessFaulty(() => readdirSync(this.root)) ?? []).filter(isId)
    return ids.flatMap((id) => {
      const known = this.placeOf(id)
      return known?.path === path ? [{ id, ...known }] : []
    })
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
