import type { GameEvent } from '../../engine/events'
import type { Person } from '../../kernel/event'
import { wholePoints } from '../../systems/mana/pool'

/** What someone's mana or Endurance stood at, at one moment. */
export interface Mark {
  who: Person
  reserve: string
  at: number
  value: number
}

const mana = (who: Person, at: number, value: number): Mark => ({ who, reserve: 'mana', at, value })
const endurance = (who: Person, at: number, value: number): Mark => ({ who, reserve: 'Endurance', at, value })

/** What an event shows of the way from an act's start to its end. In an old log it is all that there is. */
function marksOnTheWay(event: GameEvent, events: readonly GameEvent[]): Mark[] {
  switch (event.type) {
    case 'recovered':
      return event.pools.flatMap(({ who, before, after }) => {
        const filled = events.find((other) => other.type === 'full' && other.who.id === who.id)
        return [
          mana(who, event.at, wholePoints(before)),
          mana(who, filled?.at ?? event.until, wholePoints(after)),
          mana(who, event.until, wholePoints(after)),
        ]
      })
    case 'cast':
    case 'drew':
      return [mana(event.who, event.at, event.manaLeft)]
    case 'manaSet':
      return [mana(event.who, event.at, event.before), mana(event.who, event.at, event.after)]
    case 'tired':
      return [
        endurance(event.who, event.at, event.endurance + 1),
        endurance(event.who, event.at, event.endurance),
      ]
    case 'rested':
      return event.mages.map(({ who, until, after }) => endurance(who, until, after))
    case 'fresh': {
      const rested = events.find((other) => other.type === 'rested')
      const value = event.endurance ?? rested?.mages.find(({ who }) => who.id === event.who.id)?.after
      return value === undefined ? [] : [endurance(event.who, event.at, value)]
    }
    default:
      return []
  }
}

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
  return event.type === 'recovered' ? event.until : event.at
}

/** The stretch of the clock that an entry covers. */
export const spanOf = (events: readonly GameEvent[]): { from: number; to: number } => ({
  from: events.reduce((from, { at }) => Math.min(from, at), Infinity),
  to: events.reduce((to, event) => Math.max(to, endOf(event)), 0),
})
