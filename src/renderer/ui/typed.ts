import { refuse, type Refusal } from '@shared/campaign/refusal'
import { parseDuration } from '@shared/time/duration'

export const typedDuration = (text: string): number | Refusal =>
  parseDuration(text) ??
  refuse(
    'duration',
    `${text.trim() ? `“${text}” is not a length of time.` : 'Say how long.'} Try 3r, 10m, 1h30m or 2d.`,
  )
