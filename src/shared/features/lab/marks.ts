import type { GameEvent } from '../../engine/events'
import { SYSTEMS } from '../../engine/systems'
import type { Mark } from '../../kernel/event'

/** What an event shows of the way from an act's start to its end. In an old log it is all that there is. */
const marksOnTheWay = (event: GameEvent, events: readonly GameEvent[]): Mark[] =>
  Object.values(SYSTEMS).flatMap(({ lab }) => lab?.marks(event, events) ?? [])

/** All that one entry of the log shows of anyone's reserve, in the order of the clock. */
export function marksIn(events: readonly GameEvent[]): Mark[] {
  const onTheWay = events.flatMap((event) => marksOnTheWay(event, events)).sort((a, b) => a.at - b.at)
  const record = events.find((event) => event.type === 'reserves')
  if (!record) return onTheWay
  const marksAt = (at: number, side: 'before' | 'after'): Mark[] =>
    record.changes.flatMap(({ who, reserve, [side]: value }) =>
      value === null ? [] : [{ who, reserve, at, value }],
    )
  return [...marksAt(record.since, 'before'), ...onTheWay, ...marksAt(record.at, 'after')]
}

function endOf(event: GameEvent): number {
  if (event.type === 'advanced') return event.at + event.seconds
  if (event.type === 'planBegun' || event.type === 'planResumed') return event.at + (event.ran ?? 0)
  return 'until' in event ? event.until : event.at
}

/** The stretch of the clock that an entry covers. */
export const spanOf = (events: readonly GameEvent[]): { from: number; to: number } => ({
  from: events.reduce((from, { at }) => Math.min(from, at), Infinity),
  to: events.reduce((to, event) => Math.max(to, endOf(event)), 0),
})
