import { basename, dirname } from 'node:path'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Backup } from '@shared/protocol/requests'
import { Register } from './backups/register'
import { isSound, type BackupShelf, type Copy } from './backups/shelf'
import { CampaignFile } from './campaign-file'
import { MENDABLE, unlessFaulty, withFile } from './disk/faults'
import { peek } from './format/connection'
import { isLatest } from './format/migrations'
import { checkWhole } from './format/soundness'

export type Filed = Backup & Pick<Copy, 'path'>

/** Opening a file of an older format would upgrade it, which a mere list should not. */
function faultOf(path: string, home: string): Refusal | undefined {
  if (unlessFaulty(() => peek(path, isLatest)) === false) {
    const verdict = withFile(path, () => peek(path, checkWhole))
    return isRefusal(verdict) ? verdict : undefined
  }
  const file = CampaignFile.open(path, { home })
  if (isRefusal(file)) return file
  const fault = file.obstacle()
  file.close()
  return fault
}

function listed(shelf: BackupShelf, ofAnother: boolean): Filed[] {
  return shelf.all().map(({ path, reason, written, title, gameDate, lastAct }) => {
    const name = ofAnother ? `${basename(dirname(path))} ${basename(path)}` : basename(path)
    return { path, name, reason, written, title, gameDate, lastAct, ofAnother }
  })
}

/** What a lost campaign's mirror holds is shelved first, so that the list lacks none of its play. */
function listedAfterRescue(shelf: BackupShelf, ofAnother: boolean): Filed[] {
  shelf.rescueMirror()
  return listed(shelf, ofAnother)
}

/** The backups that bear on a path, whatever state its file is in. */
export class BackupList {
  /** Newest first: the campaign's own, and those of any that it was put over. */
  readonly backups: Filed[]
  readonly folder: string
  private readonly deleted: BackupShelf[]

  constructor(home: string, path: string) {
    const register = new Register(home)
    const isLost = register.shelvesAt(path).id !== null && MENDABLE.includes(faultOf(path, home)?.code ?? '')
    const { own, replaced, deleted } = register.shelvesAt(path)
    own?.rescueOlderMirrors(path)
    this.backups = [
      ...replaced.flatMap((shelf) => listedAfterRescue(shelf, true)),
      ...(own ? (isLost ? listedAfterRescue : listed)(own, false) : []),
    ].sort((a, b) => b.written - a.written)
    this.folder = own?.folder ?? register.root
    this.deleted = deleted
  }

  /** What was saved before a restore is what the GM chose to leave, so it is the last resort. */
  newestGood(): Filed | undefined {
    const own = this.backups.filter(({ ofAnother }) => !ofAnother)
    return (
      own.find((backup) => backup.reason !== 'restore' && isSound(backup)) ??
      own.find((backup) => backup.reason === 'restore' && isSound(backup))
    )
  }

  /** The last backup of each campaign that was deleted from this path before the present one was made. */
  ofDeleted(): Filed[] {
    return this.deleted.flatMap((shelf) => listedAfterRescue(shelf, true).slice(0, 1))
  }
}
