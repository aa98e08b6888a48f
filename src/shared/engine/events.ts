import type { FudgeEvent } from '../systems/fudge/events'
import type { ManaEvent } from '../systems/mana/events'
import type { CalendarEvent } from '../world/days/calendar-events'
import type { TimeEvent } from '../world/days/events'
import type { EffectEvent } from '../world/effects/events'
import type { FightEvent } from '../world/fights/events'
import type { HealthEvent } from '../world/health/events'
import type { LabEvent } from './reserves'
import type { RuleEvent } from './rules/events'
import type { PartyEvent } from './sheets/events'

/** Plain data, with names and figures as they stood. `describe.ts` makes the sentences. */
export type Happening =
  | PartyEvent
  | TimeEvent
  | HealthEvent
  | FightEvent
  | EffectEvent
  | CalendarEvent
  | RuleEvent
  | ManaEvent
  | FudgeEvent
  | LabEvent

export type GameEvent = Happening & { at: number }

/** One act of the GM, as the log keeps it. */
export interface Entry {
  id: number
  /** Real time, in milliseconds since 1970. */
  written: number
  events: GameEvent[]
  undone: boolean
}
