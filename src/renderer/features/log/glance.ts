import { describe, plainText, type LogLine } from '@shared/engine/describe'
import type { GameEvent } from '@shared/engine/events'
import { outcomeEvents, outcomeWords } from '@shared/world/casting/outcome-words'

/** More targets or blows than this would fill the side panel, if they were told in full. */
const MOST_IN_FULL = 2

interface Glance {
  /** The act itself. */
  before: LogLine[]
  targets: { name: string; words: string; why: string[] }[]
  /** Who dropped, and whatever else came of it. */
  after: LogLine[]
}

/** A spell, a breath or a full attack, with one line for each target. Null for any other entry. */
export function glanceAt(events: readonly GameEvent[]): Glance | null {
  const targets = outcomeWords(events)
  const outcomes = new Set(outcomeEvents(events))
  const blows = [...outcomes].filter(({ type }) => type === 'damaged')
  if (Math.max(targets.length, blows.length) <= MOST_IN_FULL) return null
  const first = events.findIndex((event) => outcomes.has(event))
  const byName = Map.groupBy(outcomes, (event) => ('who' in event ? event.who.name : ''))
  return {
    before: describe(events.slice(0, first)),
    targets: targets.map((one) => ({ ...one, why: describe(byName.get(one.name) ?? []).map(plainText) })),
    after: describe(events.slice(first).filter((event) => !outcomes.has(event))),
  }
}
