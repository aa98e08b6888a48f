import { createHash } from 'node:crypto'
import { copyFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gatherBackups, newestGood } from '../store/backup-list'
import { restore } from '../store/restore'
import { play, reopened, sampleFile, scratchFolder } from './scratch'

export const FORMAT_ONE = join(import.meta.dirname, '../store/testing/format-1.manaboard')

export const listAt = (path) => gatherBackups(dirname(path), path)
export const newestGoodAt = (path) => newestGood(listAt(path))
export const datesAt = (path) => listAt(path).backups.map(({ gameDate }) => gameDate)
export const reasonsAt = (path) =>
  listAt(path).backups.map(({ reason, ofAnother }) => (ofAnother ? 'another’s' : reason))
export const restoreAt = (path, backup = newestGoodAt(path)) => restore(path, { home: dirname(path) }, backup)
export const hoursAt = (path) => reopened({ path }).campaign.clock / 3600
export const beside = (path, name) => join(dirname(path), `${name}.manaboard`)

/** Opens and checks a campaign as the console does, plays any lines, and closes it. */
export function visit(path, ...lines) {
  const file = reopened({ path })
  file.obstacle()
  play(file, ...lines)
  file.close()
}

/** Backed up at 09:00, and played on until 10:00. */
export function backedUp() {
  const file = sampleFile()
  play(file, '+1h')
  file.backUp('manual')
  play(file, '+1h')
  file.close()
  return file.path
}

/** Where the first release filed a campaign's backups. */
export const filedByPath = (path) =>
  join(dirname(path), 'backups', `Old ${createHash('sha256').update(path).digest('hex').slice(0, 8)}`)

/** A campaign of the first release, with two routine backups of one old day. */
export function released() {
  const path = join(scratchFolder(), 'Old.manaboard')
  mkdirSync(filedByPath(path), { recursive: true })
  for (const hour of [10, 11])
    copyFileSync(FORMAT_ONE, join(filedByPath(path), `2020-01-05T${hour}.00.00.000Z routine.manaboard`))
  copyFileSync(FORMAT_ONE, path)
  return path
}
