import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { unlessFaulty } from '../disk/faults'
import { fileNameFor, titleOf } from '../disk/file-names'
import { realPathOf } from '../disk/file-watch'
import { peek } from '../format/connection'
import { readBirth } from '../format/identity'
import { BackupShelf } from './shelf'

/** Format 1 has no id, so its backups are filed by the path as it was given. */
export function shelvesByPath(root: string, given: string): BackupShelf[] {
  return [...new Set([resolve(given), realPathOf(given)])].flatMap((path) => {
    const hash = createHash('sha256').update(path).digest('hex').slice(0, 8)
    const folder = join(root, `${fileNameFor(titleOf(path))} ${hash}`)
    return existsSync(folder) ? [new BackupShelf(folder)] : []
  })
}

/**
 * Such shelves may hold several campaigns. Gives the backups of the one with this birth, and with them
 * any that cannot be told, being empty or unreadable.
 */
export function backupsBornAt(shelves: BackupShelf[], birth: number | null): string[] {
  if (birth === null) return []
  const paths = shelves.flatMap((shelf) => shelf.paths())
  const byBirth = Map.groupBy(paths, (path) => unlessFaulty(() => peek(path, readBirth)) ?? null)
  const own = byBirth.get(birth)
  return own ? [...own, ...(byBirth.get(null) ?? [])] : []
}
