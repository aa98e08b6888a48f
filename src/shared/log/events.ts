import type { CalendarEvent } from '../calendar/events'
import type { EffectEvent } from '../effects/events'
import type { FightEvent } from '../encounter/events'
import type { FudgeEvent } from '../fudge/events'
import type { HealthEvent } from '../health/events'
import type { LabEvent } from '../lab/events'
import type { ManaEvent } from '../mana/events'
import type { PartyEvent } from '../party/events'
import type { RuleEvent } from '../rules/events'
import type { TimeEvent } from '../time/events'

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
