import type { Backup } from '@shared/protocol/requests'

const REAL_DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export const realDate = ({ written }: Backup): string => REAL_DATE.format(written)

export const WHY_MADE: Record<Backup['reason'], string> = {
  routine: '',
  manual: 'at your asking',
  migration: 'before an upgrade',
  restore: 'before a restore',
  rescue: 'when the file was lost or replaced',
}
