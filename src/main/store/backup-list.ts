import { basename, dirname } from 'node:path'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import { Register } from './backups/register'
import { isSound, type Copy } from './backups/shelf'
import { CampaignFile } from './campaign-file'
import { MENDABLE, unlessFaulty, withFile } from './disk/faults'
import { peek } from './format/connection'
import { isLatest } from './format/migrations'
import { checkWhole } from './format/soundness'

export type Filed = Backup & Pick<Copy, 'path'>

/** The backups that bear on a path, whatever state its file is in. */
export interface BackupList {
  /** Newest first: the campaign's own, and those of any that was at its path before it. */
  backups: Filed[]
  folder: string
  /** Said if the file has just been found to lack play. */
  loss?: Refusal
}

/** Opening a file of an older format would upgrade it, which a mere list should not. */
function examine(path: string, home: string): { fault?: Refusal; loss?: Refusal } {
  const isOlderFormat = unlessFaulty(() => peek(path, isLatest)) === false
  if (isOlderFormat) {
    const verdict = withFile(path, () => peek(path, checkWhole))
    return isRefusal(verdict) ? { fault: verdict } : {}
  }
  const file = CampaignFile.open(path, { home })
  if (isRefusal(file)) return { fault: file }
  const found = { fault: file.obstacle(), loss: file.takeLoss() }
  file.close()
  return found
}

function filed({ path, reason, written, title, gameDate, lastAct }: Copy, ofAnother: boolean): Filed {
  const name = ofAnother ? `${basename(dirname(path))} ${basename(path)}` : basename(path)
  return { path, name, reason, written, title, gameDate, lastAct, ofAnother }
}

/** Shelves any play that only a mirror holds, so that the list lacks none, and then lists. */
export function gatherBackups(home: string, path: string): BackupList {
  const register = new Register(home)
  const { fault, loss } = examine(path, home)
  const { id, all, isOwn } = register.shelvesAt(path)
  const folder = id === undefined ? register.root : register.shelfOf(id).folder
  for (const shelf of all) {
    const isLost = shelf.folder !== folder || MENDABLE.includes(fault?.code ?? '')
    if (isLost) shelf.rescueMirror()
    else shelf.rescueOlderMirrors(path)
  }
  const copies = all.flatMap((shelf) => shelf.all()).sort((a, b) => b.order - a.order)
  return { backups: copies.map((copy) => filed(copy, !isOwn(copy.path))), folder, loss }
}

/** What was saved before a restore is what the GM chose to leave, so it is the last resort. */
export function newestGood({ backups }: BackupList): Filed | undefined {
  const own = backups.filter(({ ofAnother }) => !ofAnother)
  return (
    own.find((backup) => backup.reason !== 'restore' && isSound(backup)) ??
    own.find((backup) => backup.reason === 'restore' && isSound(backup))
  )
}
