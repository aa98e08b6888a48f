import { BACKUP_REASONS, type Backup } from '@shared/protocol/requests'
import { EXTENSION } from '../disk/file-names'

/** What a backup's file name says of it. */
export interface Label extends Pick<Backup, 'written' | 'reason'> {
  /** Greater for each later backup. It is `written`, unless the system clock has gone back. */
  order: number
  /** Whether it is never thinned, whatever its reason. */
  kept: boolean
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (\w+)( kept)?(?: \+(\d+))?\.manaboard$/

export function nameOf({ written, reason, order, kept }: Label): string {
  const date = new Date(written).toISOString().replaceAll(':', '.')
  const ahead = order > written ? ` +${order - written}` : ''
  return `${date} ${reason}${kept ? ' kept' : ''}${ahead}${EXTENSION}`
}

export function labelOf(name: string): Label | undefined {
  const [, hour, minute, second, why, kept, ahead = 0] = NAME.exec(name) ?? []
  const reason = BACKUP_REASONS.find((known) => known === why)
  const written = Date.parse([hour, minute, second].join(':'))
  return reason && { reason, written, order: written + Number(ahead), kept: kept !== undefined }
}
