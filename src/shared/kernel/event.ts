import type { Id } from '../base/fields'
import type { Face } from '../base/fudge-dice'

export interface Sentence {
  text: string
  /** The rolls and figures behind it. */
  detail?: string
  /** Fudge dice, shown before the detail. */
  faces?: Face[]
  tone?: 'harm' | 'quiet'
  /** It covers the whole act, so it has no time of its own. */
  sumsUp?: boolean
  /** A few words for "Undo …", if this event is the act itself. */
  act?: string
}

/** How each type of event reads; null for one that is only there for the record. */
export type Wording<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Event & { type: Type }) => Sentence | null
}

/** Someone in an event, under the name they had at the time. */
export interface Person {
  id: Id
  name: string
}

export const person = ({ id, name }: Person): Person => ({ id, name })
