import type { GameEvent } from '../../engine/events'
import type { Person } from '../../kernel/event'

/** A cast in any system, as recaps and reports count it. */
export interface CastRecord {
  who: Person
  spell: string | null
  level: number
  worked: boolean
  /** That it would work, as known before the roll. */
  chance: number
}

export const castsIn = (events: readonly GameEvent[]): CastRecord[] =>
  events.flatMap((event): CastRecord[] => {
    if (event.type === 'cast') return [event]
    return event.type === 'fudgeCast' ? [{ ...event, worked: event.degree >= 0 }] : []
  })
