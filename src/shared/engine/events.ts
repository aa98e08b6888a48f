import { merged } from '../base/objects'
import type { EventOf, EventRule } from '../kernel/event'
import { queueEvents } from '../world/activity/queue-events'
import { attackEvents } from '../world/attacks/events'
import { spellEvents } from '../world/casting/events'
import { calendarEvents } from '../world/days/calendar-events'
import { timeEvents } from '../world/days/events'
import { effectEvents } from '../world/effects/events'
import { fightEvents } from '../world/fights/events'
import { healthEvents } from '../world/health/events'
import { itemEvents } from '../world/items/events'
import { rollEvents } from '../world/rolls/events'
import { correctionEvents } from './correction-events'
import { reserveEvents } from './reserves'
import { ruleEvents } from './rules/events'
import { partyEvents } from './sheets/events'
import { SYSTEM_DATA } from './system-data'

const EVENTS = {
  ...partyEvents,
  ...timeEvents,
  ...healthEvents,
  ...fightEvents,
  ...effectEvents,
  ...spellEvents,
  ...itemEvents,
  ...rollEvents,
  ...attackEvents,
  ...queueEvents,
  ...calendarEvents,
  ...ruleEvents,
  ...reserveEvents,
  ...correctionEvents,
  ...merged(Object.values(SYSTEM_DATA).map(({ events }) => events)),
}

/** Plain data, with names and figures as they stood. `describe.ts` makes the sentences. */
export type Happening = EventOf<typeof EVENTS>

/** The table is keyed by type, so each event meets its own rule. */
export const ruleFor = (event: Happening): EventRule<Happening> => EVENTS[event.type] as EventRule<Happening>

export type GameEvent = Happening & { at: number }

/** One act of the GM, as the log keeps it. */
export interface Entry {
  id: number
  /** Real time, in milliseconds since 1970. */
  written: number
  events: GameEvent[]
  undone: boolean
  /** Whether a correction can start from it. The limit on how far back one reaches is not counted. */
  correctable?: boolean
  /** On a correction's own entry: the entry that it went back to. */
  corrects?: number
  /** The correction that struck it out. */
  struckBy?: number
  /** The entry that was played in its place, and the one in whose place it was played. */
  replacedBy?: number
  replaces?: number
  /** The correction that played it. The two are undone together. */
  partOf?: number
  /** It could not be played again. Its events are those of the last time that it was. */
  dropped?: boolean
  /** The act that took it out of Redo. */
  lostTo?: number
}

/** Whether it is part of what happened. */
export const stands = ({ undone, struckBy, dropped }: Entry): boolean =>
  !undone && struckBy === undefined && !dropped
