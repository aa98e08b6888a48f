import type { Id } from '../base/fields'
import type { Face } from '../base/fudge-dice'
import type { GameEvent } from '../engine/events'

export interface Sentence {
  text: string
  /** The rolls and figures behind it. */
  detail?: string
  /** Fudge dice, shown before the detail. */
  faces?: Face[]
  tone?: 'harm' | 'quiet'
  /** It covers the whole act, so it has no time of its own. */
  sumsUp?: boolean
  /** It tells what a cast did to its caster, so it is shown with the spell's result. */
  isToll?: boolean
  /** A few words for "Undo …", if this event is the act itself. */
  act?: string
}

/** The kinds by which the log is filtered. */
export const LOG_KINDS = [
  'casting',
  'harm',
  'fights',
  'time',
  'effects',
  'items',
  'sheets',
  'rules',
  'notes',
  'starts',
] as const
export type LogKind = (typeof LOG_KINDS)[number]

/** A cast in any system, as recaps and reports count it. */
export interface CastRecord {
  who: Person
  spell: string | null
  level: number
  worked: boolean
  /** That it would work, as known before the roll. */
  chance: number
}

/** What someone's reserve stood at, at one moment. */
export interface Mark {
  who: Person
  reserve: string
  at: number
  value: number
}

/** "Brann" and "saves". */
export interface Upshot {
  of: string
  is: string
}

/** All that the log, the recap and the report need to know of one type of event. */
export interface EventRule<Event> {
  /** Null for one that no filter asks for. */
  kind: LogKind | null
  /** Null for one that is only there for the record. */
  words: (event: Event) => Sentence | null
  /** Whether a recap tells of it. */
  memorable?: true
  /** Whether it comes with any passing of time, and so makes no news of a bare turn. */
  background?: true
  /** Whether each is news of its own, however many one act tells of one person. */
  distinct?: true
  /** Whether its words already tell of the event that follows, which then needs no line. */
  covers?: (event: Event, next: GameEvent) => boolean
  cast?: (event: Event) => CastRecord
  /** How its rolls went, so that a correction can say which now go the other way. */
  upshot?: (event: Event) => Upshot[]
  /** The items of which it spent a charge or a share. */
  uses?: (event: Event) => string[]
}

export type EventRules<Event extends { type: string }> = {
  [Type in Event['type']]: EventRule<Event & { type: Type }>
}

/** The events that a table of rules is for. */
export type EventOf<Rules> = {
  [Type in keyof Rules]: Rules[Type] extends { words: (event: infer Event) => unknown } ? Event : never
}[keyof Rules]

/** Someone in an event, under the name they had at the time. */
export interface Person {
  id: Id
  name: string
}

export const person = ({ id, name }: Person): Person => ({ id, name })
