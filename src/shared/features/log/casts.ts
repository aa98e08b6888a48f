import { ruleFor, type GameEvent } from '../../engine/events'
import type { CastRecord } from '../../kernel/event'

export const castsIn = (events: readonly GameEvent[]): CastRecord[] =>
  events.flatMap((event) => ruleFor(event).cast?.(event) ?? [])
