import { resolve } from 'node:path'
import type { Backup } from '@shared/api'
import { backUp, restore } from '../backups/restore'
import { BackupShelf } from '../backups/shelf'
import { homeFolder } from '../home'
import { orFail, withCampaign } from './failure'

const shelfOf = (path: string): BackupShelf => new BackupShelf(homeFolder(), resolve(path))

const words = ({ gameDate, written, reason }: Backup): string =>
  `${gameDate}  (${new Date(written).toLocaleString()}, ${reason})`

export async function listBackups(path: string, { now = false }: { now?: boolean }): Promise<void> {
  if (now) await withCampaign(path, (file) => orFail(file.obstacle() ?? backUp(file, 'manual')))
  const backups = [...shelfOf(path).all()]
  console.log(
    backups.map((backup, index) => `${index + 1}  ${words(backup)}`).join('\n') ||
      'There are no backups yet.',
  )
}

export function restoreBackup(path: string, number: number | undefined): void {
  const shelf = shelfOf(path)
  const backup = number === undefined ? shelf.newestGood() : [...shelf.all()][number - 1]
  if (!backup) throw new Error('There is no such backup. “manaboard backups FILE” lists them.')
  orFail(restore(path, homeFolder(), backup))
  console.log(`Restored: ${words(backup)}`)
}
