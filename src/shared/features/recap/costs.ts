import { total } from '../../base/explained'
import type { Id } from '../../base/fields'
import { count } from '../../base/words'
import { ruleFor, type GameEvent } from '../../engine/events'
import { ABILITY_NAMES } from '../../world/creatures/abilities'

type Loss = [what: string, amount: number]

const LEVEL = 'negative level'

function lossesIn(event: GameEvent, who: Id): Loss[] {
  if (event.type === 'reserves')
    return event.changes.flatMap(({ who: { id }, reserve, before, after }): Loss[] =>
      id === who && before !== null && after !== null ? [[reserve, before - after]] : [],
    )
  if (!('who' in event) || event.who.id !== who) return []
  if (event.type === 'damaged') return [[event.of === 'nonlethal' ? 'nonlethal damage' : 'hp', event.amount]]
  if (event.type === 'bled') return [['hp', 1]]
  if (event.type === 'conDamaged') return [['Con damage', event.amount]]
  if (event.type === 'levelsDrained') return [[LEVEL, event.amount]]
  if (event.type === 'weakened')
    return [[`${ABILITY_NAMES[event.ability]} ${event.drained ? 'drain' : 'damage'}`, event.amount]]
  return []
}

/** All that someone lost or spent. What was healed or regained is not set against it. */
export function costTo(who: Id, events: readonly GameEvent[]): string[] {
  const losses = events.flatMap((event) => lossesIn(event, who)).filter(([, amount]) => amount > 0)
  const sums = [...Map.groupBy(losses, ([what]) => what)].map(([what, alike]) => {
    const sum = total(alike.map(([, amount]) => amount))
    return what === LEVEL ? count(sum, what) : `${sum} ${what}`
  })
  const items = events.flatMap((event) =>
    'who' in event && event.who.id === who ? (ruleFor(event).uses?.(event) ?? []) : [],
  )
  const uses = [...Map.groupBy(items, (item) => item)].map(
    ([item, { length }]) => `${count(length, 'use')} of ${item}`,
  )
  return [...sums, ...uses]
}
