import type { Person } from '../log/person'
import type { Wording } from '../log/wording'
import { capitalised } from '../words'
import { makeDuration } from './duration'

export type TimeEvent =
  | { type: 'advanced'; seconds: number }
  | { type: 'activity'; who: Person; label: string }
  | { type: 'woke'; who: Person }
  | { type: 'taskStarted'; who: Person; label: string; seconds: number; costs?: string }
  | { type: 'taskStopped'; who: Person; label: string; why: string }

export const timeWording: Wording<TimeEvent> = {
  advanced: ({ seconds }) => ({
    text: `The clock moves on ${makeDuration(seconds)}.`,
    act: `+${makeDuration(seconds)}`,
  }),
  activity: ({ who, label }) => ({ text: `${who.name}: ${label}.`, act: `${who.name}: ${label}` }),
  woke: ({ who }) => ({ text: `${who.name} wakes.` }),
  taskStarted: ({ who, label, seconds, costs }) => ({
    text: `${who.name} starts ${label}.`,
    detail: [makeDuration(seconds), costs].filter(Boolean).join(' · '),
    act: capitalised(label),
  }),
  taskStopped: ({ who, label, why }) => ({ text: `${who.name} gives up ${label}, through ${why}.` }),
}
