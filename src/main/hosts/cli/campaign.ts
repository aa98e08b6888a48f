import { isRefusal } from '@shared/base/refusal'
import { gatherBackups, newestGood } from '../../store/backup-list'
import { BackupRoutine } from '../../store/backup-routine'
import { CampaignFile } from '../../store/campaign-file'
import { MENDABLE, orFail } from '../../store/disk/faults'
import { homeFolder } from '../../store/disk/home'
import { printProgress } from '../print-progress'

/** An open window holds the file only for a moment, but a script may be streaming into it. */
export const BUSY_WAIT_MS = 30_000

const IDLE_CHECK_MS = 20_000

/** Adds the backup that would mend a file to the sentence that says what is wrong with it. */
function withRemedy(path: string, error: unknown): unknown {
  if (!(error instanceof Error) || !isRefusal(error.cause) || !MENDABLE.includes(error.cause.code))
    return error
  const backup = newestGood(gatherBackups(homeFolder(), path))
  if (!backup) return error
  return new Error(
    `${error.message} “manaboard restore FILE” brings back its last sound backup, of ${backup.gameDate}.`,
  )
}

function tellLoss(file: CampaignFile): void {
  const loss = file.takeLoss()
  if (loss) console.error(loss.message)
}

export async function withCampaign(
  path: string,
  work: (file: CampaignFile) => void | Promise<void>,
): Promise<void> {
  const file = CampaignFile.open(path, { waitMs: BUSY_WAIT_MS, showUpgrade: printProgress })
  try {
    await work(orFail(file))
  } catch (error) {
    throw withRemedy(path, error)
  } finally {
    if (!isRefusal(file)) {
      tellLoss(file)
      file.close()
    }
  }
}

/** For commands that change a campaign, which is backed up as it is in the console. */
export function playCampaign(
  path: string,
  play: (file: CampaignFile, backUpIfDue: () => void) => void | Promise<void>,
): Promise<void> {
  return withCampaign(path, async (file) => {
    const routine = new BackupRoutine(file)
    const backUpIfDue = (): void => {
      tellLoss(file)
      const fault = routine.backUpIfDue()
      if (fault?.code === 'noBackup') console.error(fault.message)
    }
    const idle = setInterval(backUpIfDue, IDLE_CHECK_MS)
    try {
      await play(file, backUpIfDue)
    } finally {
      clearInterval(idle)
      const fault = file.obstacle()
      if (!fault) backUpIfDue()
      else if (fault.code === 'replaced' || MENDABLE.includes(fault.code)) rescue(file)
    }
  })
}

function rescue(file: CampaignFile): void {
  if (!file.shelf) return
  const said = `What ${file.campaign.title} held until then is among its backups.`
  console.error(file.rescue()?.message ?? said)
}
