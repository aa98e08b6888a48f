import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Backup } from '@shared/api'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { CampaignFile } from '../store/campaign-file'
import { placeWhole } from '../store/connection'
import { withFile } from '../store/faults'
import { BackupShelf } from './shelf'

/** Faults that a backup can mend. A newer file is not broken, and a locked one will be free again. */
export const MENDABLE = ['damaged', 'tampered', 'foreign', 'missing', 'moved']

export function backUp(file: CampaignFile, reason: Backup['reason']): Refusal | undefined {
  const made = withFile(file.backups.folder, () => file.backups.add(reason, (copy) => file.copyTo(copy)))
  return isRefusal(made) ? { ...made, message: `The backup could not be made. ${made.message}` } : undefined
}

/** Gives whether the present file is sound. If so, it is now on the shelf. */
function savePresent(path: string, home: string): boolean | Refusal {
  const unlessMendable = (fault: Refusal): false | Refusal => !MENDABLE.includes(fault.code) && fault
  const file = CampaignFile.open(path, { home })
  if (isRefusal(file)) return unlessMendable(file)
  const fault = file.obstacle()
  const outcome = fault ? unlessMendable(fault) : (backUp(file, 'restore') ?? true)
  file.close()
  return outcome
}

/** The present is saved first: as a backup, or if it is damaged, untouched under another name. */
export function restore(path: string, home: string, backup: Backup): Refusal | undefined {
  const shelf = new BackupShelf(home, resolve(path))
  if (!shelf.isSound(backup)) return refuse('damaged', 'That backup is damaged. Choose another.')
  const sound = savePresent(path, home)
  if (isRefusal(sound)) return sound
  return withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    placeWhole(path, (draft) => {
      copyFileSync(shelf.pathOf(backup), draft)
      const aside = `${path}.damaged-${Date.now()}`
      for (const part of sound ? [] : ['', '-journal'])
        if (existsSync(path + part)) renameSync(path + part, aside + part)
    })
    return undefined
  })
}
