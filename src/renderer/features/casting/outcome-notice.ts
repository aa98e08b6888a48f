import { describe } from '@shared/engine/describe'
import { ruleFor, type Entry } from '@shared/engine/events'
import { outcomeWords } from '@shared/world/casting/outcome-words'
import type { Notice } from '../../state/screen'

/** For a spell that landed with no review: how it went for each target. */
export function outcomeNotice({ events }: Entry): Notice | null {
  const rows = outcomeWords(events)
  const lines = describe(events)
  // A ritual's act is its start, and the cast comes later in the entry.
  const cast = describe(events.filter((event) => ruleFor(event).cast))[0] ?? lines.find(({ act }) => act)
  if (!cast || rows.length === 0) return null
  const told = [cast, ...lines.filter(({ isToll }) => isToll)]
  return { message: told.map(({ text }) => text).join(' '), tone: 'plain', rows }
}
