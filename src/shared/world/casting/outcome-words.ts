import { total } from '../../base/explained'
import { byName } from '../../base/names'
import { figure } from '../../base/words'
import type { GameEvent } from '../../engine/events'
import type { Person } from '../../kernel/event'
import { massiveWords } from '../health/massive'

/** The result of a spell, a breath or an attack at a glance: the log has several lines for each target, and this has one. */

interface Fate {
  who: Person
  words: string
  amount?: number
  hp?: number | null
}

const saveFate = (who: Person, held: boolean): Fate => ({ who, words: held ? 'saves' : 'does not save' })

function fateIn(event: GameEvent): Fate[] {
  if (event.type === 'spared') return [{ who: event.who, words: `unaffected: ${event.why}` }]
  if (event.type === 'damaged' || event.type === 'healed') {
    const { who, amount, hp } = event
    if (event.type === 'healed') return [{ who, words: 'regains', amount, hp }]
    const massive = massiveWords(event)
    return [{ who, words: 'takes', amount, hp }, ...(massive ? [{ who, words: massive }] : [])]
  }
  if (event.type === 'saveRolled' && event.held !== null) return [saveFate(event.who, event.held)]
  if (event.type !== 'verdict') return []
  const { who, missed, resistance, save } = event
  if (missed) return [{ who, words: 'missed' }]
  if (resistance?.held) return [{ who, words: 'resists' }]
  return save ? [saveFate(who, save.held)] : []
}

const LANDINGS: GameEvent['type'][] = ['spellAmount', 'verdict', 'spared', 'breathed', 'attackDealt']

/** The events that tell how it went for its targets. */
export function outcomeEvents(events: readonly GameEvent[]): GameEvent[] {
  const landed = events.findIndex(({ type }) => LANDINGS.includes(type))
  return landed < 0 ? [] : events.slice(landed).filter((event) => fateIn(event).length > 0)
}

/** Several blows are told as their sum. */
function summed(fates: Fate[]): string[] {
  return [...Map.groupBy(fates, ({ words }) => words)].map(([words, alike]) => {
    const amounts = alike.flatMap(({ amount }) => amount ?? [])
    return amounts.length > 0 ? `${words} ${total(amounts)}` : words
  })
}

/** "saves, takes 9, 20 hp left", for each target. Nothing for an act that landed nothing. */
export function outcomeWords(events: readonly GameEvent[]): { name: string; words: string }[] {
  const fates = outcomeEvents(events).flatMap(fateIn)
  const sorted = fates.toSorted((a, b) => byName(a.who, b.who))
  return [...Map.groupBy(sorted, ({ who }) => who.name)].map(([name, own]) => {
    const hp = own.findLast((fate) => typeof fate.hp === 'number')?.hp
    const left = typeof hp === 'number' ? [`${figure(hp)} hp left`] : []
    return { name, words: [...summed(own), ...left].join(', ') }
  })
}
