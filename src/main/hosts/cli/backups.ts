import type { Backup } from '@shared/protocol/requests'
import { gatherBackups, newestGood } from '../../store/backup-list'
import { orFail } from '../../store/disk/faults'
import { homeFolder } from '../../store/disk/home'
import { restore } from '../../store/restore'
import { printProgress } from '../print-progress'
import { BUSY_WAIT_MS, withCampaign } from './campaign'

function words({ gameDate, written, reason, ofAnother, title }: Backup): string {
  const whose = ofAnother ? `, of “${title}”, which was here before` : ''
  return `${gameDate}  (${new Date(written).toLocaleString()}, ${reason}${whose})`
}

export async function listBackups(path: string, { now = false }: { now?: boolean }): Promise<void> {
  if (now) await withCampaign(path, (file) => orFail(file.backUp('manual')))
  const list = gatherBackups(homeFolder(), path)
  console.log(
    list.backups.map((backup, index) => `${index + 1}  ${words(backup)}`).join('\n') ||
      'There are no backups yet.',
  )
  if (list.loss) console.error(list.loss.message)
}

export function restoreBackup(path: string, number: number | undefined): void {
  const home = homeFolder()
  const list = gatherBackups(home, path)
  const backup = number === undefined ? newestGood(list) : list.backups[number - 1]
  if (!backup) throw new Error('There is no such backup. “manaboard backups FILE” lists them.')
  orFail(restore(path, { home, waitMs: BUSY_WAIT_MS, showUpgrade: printProgress }, backup))
  console.log(`Restored: ${words(backup)}`)
}
