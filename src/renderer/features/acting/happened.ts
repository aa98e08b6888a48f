import type { ComputedRef } from 'vue'
import { describe, type LogLine } from '@shared/engine/describe'
import { stands } from '@shared/engine/events'
import { steady } from '../../ui/steady'
import { useLogPages } from '../log/log-pages'

const NO_STRUCK = { noStruck: true }
const COME_WITH_A_TURN: LogLine['type'][] = [
  'healed',
  'damaged',
  'bled',
  'stabilised',
  'status',
  'effectEnded',
]

/** Regeneration, acid and bleeding have happened by the time that the turn starts, so the log is what knows of them. */
export function useHappened(): ComputedRef<string[]> {
  const { entries } = useLogPages(() => NO_STRUCK)
  return steady(() => {
    const start = entries.value.find(
      (entry) => stands(entry) && entry.events.some(({ type }) => type === 'turn'),
    )
    return describe(start?.events ?? [])
      .filter(({ type }) => COME_WITH_A_TURN.includes(type))
      .map(({ text, detail }) => (detail ? `${text.slice(0, -1)} (${detail}).` : text))
  })
}
