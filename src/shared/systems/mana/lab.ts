import type { GameEvent } from '../../engine/events'
import type { Mark, Person } from '../../kernel/event'
import type { Lab } from '../../kernel/system'
import { manaCharts } from './charts'
import { manaFigures } from './figures'
import { POINT, type ManaCharacter } from './model'
import { wholePoints } from './pool'

const mana = (who: Person, at: number, value: number): Mark => ({ who, reserve: 'mana', at, value })

function marks(event: GameEvent, events: readonly GameEvent[]): Mark[] {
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
    case 'spellLost':
    case 'drew':
      return [mana(event.who, event.at, event.manaLeft)]
    case 'manaSet':
      return [mana(event.who, event.at, event.before), mana(event.who, event.at, event.after)]
    default:
      return []
  }
}

export const manaLab: Lab<ManaCharacter> = {
  figures: manaFigures,
  charts: manaCharts,
  typical: ({ rules }) =>
    rules.mana.classes.map(({ name }) => ({
      name,
      rank: 'Level',
      sheet: (level) => ({ system: 'mana', classes: [{ name, level }] }),
    })),
  marks,
  tallies: [
    {
      reserve: 'mana',
      head: 'Con lost',
      of: (event) => (event.type === 'conDamaged' ? [[event.who, event.amount]] : []),
    },
    {
      reserve: 'mana',
      head: 'Mana wasted at a full pool',
      of: (event) =>
        event.type === 'recovered' ? event.pools.map(({ who, waste }) => [who, waste / POINT]) : [],
    },
  ],
}
