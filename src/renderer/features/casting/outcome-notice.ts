import { describe } from '@shared/engine/describe'
import type { Entry } from '@shared/engine/events'
import { outcomeWords } from '@shared/world/casting/outcome-words'
import type { Notice } from '../../state/screen'

/** For a spell that landed with no review: how it went for each target. */
export function outcomeNotice({ events }: Entry): Notice | null {
  const rows = outcomeWords(events)
  const cast = describe(events).find(({ act }) => act)
  return cast && rows.length > 0 ? { message: cast.text, tone: 'plain', rows } : null
}
