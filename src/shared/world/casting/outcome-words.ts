import { figure } from '../../base/words'
import type { GameEvent } from '../../engine/events'
import type { Person } from '../../kernel/event'

/** A spell's result at a glance: the log has several lines for each target, and this has one. */

function fateIn(event: GameEvent): { who: Person; words: string; hp?: number | null }[] {
  if (event.type === 'spared') return [{ who: event.who, words: `unaffected: ${event.why}` }]
  if (event.type === 'damaged' || event.type === 'healed') {
    const words = `${event.type === 'damaged' ? 'takes' : 'regains'} ${event.amount}`
    return [{ who: event.who, words, hp: event.hp }]
  }
  if (event.type !== 'verdict') return []
  const { who, missed, resistance, save } = event
  if (missed) return [{ who, words: 'missed' }]
  if (resistance?.held) return [{ who, words: 'resists' }]
  return save ? [{ who, words: save.held ? 'saves' : 'does not save' }] : []
}

/** The events that tell how a spell went for its targets. */
export function outcomeEvents(events: readonly GameEvent[]): GameEvent[] {
  const landed = events.findIndex(({ type }) => ['spellAmount', 'verdict', 'spared'].includes(type))
  return landed < 0 ? [] : events.slice(landed).filter((event) => fateIn(event).length > 0)
}

/** "saves, takes 9, 20 hp left", for each whom a spell came to. Nothing for an act that landed no spell. */
export function outcomeWords(events: readonly GameEvent[]): { name: string; words: string }[] {
  const fates = outcomeEvents(events).flatMap(fateIn)
  const byName = fates.toSorted((a, b) => a.who.name.localeCompare(b.who.name, 'en', { numeric: true }))
  return [...Map.groupBy(byName, ({ who }) => who.name)].map(([name, own]) => {
    const hp = own.findLast((fate) => typeof fate.hp === 'number')?.hp
    const left = typeof hp === 'number' ? [`${figure(hp)} hp left`] : []
    return { name, words: [...own.map(({ words }) => words), ...left].join(', ') }
  })
}
