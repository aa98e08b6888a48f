import { z } from 'zod'
import { id, type Id } from '../../base/fields'
import { ruleFor, type GameEvent } from '../../engine/events'
import { LOG_KINDS } from '../../kernel/event'

export const logFilter = z
  .object({
    text: z.string().max(1000),
    who: id,
    kind: z.enum(LOG_KINDS),
    from: z.int(),
    to: z.int(),
    since: z.int(),
    noTurns: z.boolean(),
    noStruck: z.boolean(),
  })
  .partial()
/**
 * `from` and `to` are on the game clock; `to` is not included. `since` is the id of the oldest entry wanted.
 * `noTurns` leaves out entries that only hand on the turn. `noStruck` leaves out those that a correction struck
 * out, and those that an undone correction had played.
 */
export type LogFilter = z.output<typeof logFilter>

/** Whether it asks for more than that turns and struck entries be left out. */
export const narrows = (filter: LogFilter): boolean =>
  Object.values<unknown>({ ...filter, noTurns: undefined, noStruck: undefined }).some(
    (value) => value !== undefined,
  )

/** The name under which these events bring a character into the campaign, if they do. */
export const introducedAs = (events: readonly GameEvent[], character: Id): string | undefined =>
  events
    .flatMap((event) => {
      if (event.type === 'imported') return event.arrivals.filter(({ added }) => added)
      return event.type === 'joined' ? [{ who: event.who }] : []
    })
    .find(({ who }) => who.id === character)?.who.name

/** Time moves every pool, so a list of pools is not counted as being about anyone. */
function peopleIn(event: GameEvent): Id[] {
  if (event.type === 'imported') return event.arrivals.map(({ who }) => who.id)
  return Object.values<unknown>({ ...event })
    .flat()
    .flatMap((value) =>
      typeof value === 'object' && value !== null && 'id' in value ? [String(value.id)] : [],
    )
}

export const BARE_TURN = 'turn'

export function isBareTurn(events: readonly GameEvent[]): boolean {
  const told = events.filter((event) => !ruleFor(event).background)
  return told.length > 0 && told.every(({ type }) => type === 'turn')
}

/** The kinds of an entry, and the ids of those whom it is about. */
export const tagsOf = (events: readonly GameEvent[]): string[] => [
  ...LOG_KINDS.filter((kind) => events.some((event) => ruleFor(event).kind === kind)),
  ...(isBareTurn(events) ? [BARE_TURN] : []),
  ...new Set(events.flatMap(peopleIn)),
]
