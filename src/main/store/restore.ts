import { copyFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { Database } from 'better-sqlite3'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import type { Filed } from './backup-list'
import { Register } from './backups/register'
import { isSound } from './backups/shelf'
import { CampaignFile, type Where } from './campaign-file'
import { FileFault, MENDABLE, orFail, unlessFaulty, withFile } from './disk/faults'
import { realPathOf } from './disk/file-watch'
import { peek } from './format/connection'
import { publish, withDraft, type Build } from './format/drafts'
import { isId, writeId } from './format/identity'
import { migrate } from './format/migrate'
import { checkPresent } from './format/soundness'

function withOpen(
  path: string,
  where: Where,
  work: (file: CampaignFile) => Refusal | undefined,
): Refusal | undefined {
  const file = CampaignFile.open(path, where)
  if (isRefusal(file)) return file
  try {
    return work(file)
  } finally {
    file.close()
  }
}

function setAside(path: string, why: string): void {
  const aside = `${path}.${why}-${Date.now()}`
  for (const part of ['', '-journal']) if (existsSync(path + part)) renameSync(path + part, aside + part)
}

/**
 * Puts a campaign at a path, and loses nothing that was there: a sound campaign is backed up,
 * and any other file is set aside, untouched, under another name.
 */
export function putInPlace(
  path: string,
  where: Where,
  reason: Backup['reason'],
  build: Build,
): Refusal | undefined {
  const target = realPathOf(path)
  const put = (draft: string): void => {
    const fault = withOpen(path, where, (file) => file.overwriteWith(draft, reason))
    if (!fault) return
    // What is in the way of a restore may be a newer campaign, which is not broken.
    const mayGo = reason === 'restore' ? MENDABLE : [...MENDABLE, 'newer']
    if (!mayGo.includes(fault.code)) orFail(fault)
    setAside(target, reason === 'restore' ? 'damaged' : 'replaced')
    publish(draft, target)
  }
  const fault = withFile(path, () => {
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) throw new FileFault('folder')
    withDraft(target, build, put)
  })
  if (fault) return fault
  // An earlier state of a campaign would otherwise be taken for a copy, if it was last seen elsewhere.
  unlessFaulty(() => peek(path, (db) => new Register(where.home).settle(db, path)))
  // The check brings the mirror up to date. If it must wait, the next opening does so.
  withOpen(path, where, (file) => file.obstacle())
  return undefined
}

/** A restore keeps the id of the campaign that the backup is of. `draft` is a copy of the backup. */
function idFor(path: string, register: Register, backup: Filed, draft: Database): string {
  const shelf = basename(dirname(backup.path))
  if (isId(shelf)) return shelf
  const own = backup.ofAnother ? undefined : register.shelvesAt(path).id
  return own ?? register.idFor(draft, path)
}

export function restore(path: string, where: Where, backup: Filed): Refusal | undefined {
  if (!isSound(backup)) return refuse('damaged', 'That backup is damaged. Choose another.')
  const build = (draft: string): void => {
    copyFileSync(backup.path, draft)
    peek(draft, (db) => {
      const id = idFor(path, new Register(where.home), backup, db)
      migrate(db, backup.path, where.showUpgrade)
      writeId(db, id)
      checkPresent(db)
    })
  }
  const folder = withFile(path, () => mkdirSync(dirname(realPathOf(path)), { recursive: true }))
  return isRefusal(folder) ? folder : putInPlace(path, where, 'restore', build)
}
