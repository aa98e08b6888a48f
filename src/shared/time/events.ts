import type { Person } from '../log/person'
import type { Wording } from '../log/wording'
import { allOf, capitalised } from '../words'
import { makeDuration } from './duration'
import type { Plan } from './model'

const names = (people: Person[]): string => allOf(people.map(({ name }) => name))

export type TimeEvent =
  | { type: 'advanced'; seconds: number }
  | { type: 'activity'; who: Person; label: string }
  | {
      type: 'planBegun'
      kind: Plan['kind']
      seconds: number
      pace: Plan['pace']
      travel: boolean
      watch: Person[]
    }
  | { type: 'planSuspended'; name: string; left: number; awake: Person[] }
  | { type: 'planResumed'; name: string; left: number }
  | { type: 'planDropped'; name: string }
  | { type: 'woke'; who: Person }
  | { type: 'taskStarted'; who: Person; label: string; seconds: number; costs?: string; pause?: string }
  | { type: 'taskStopped'; who: Person; label: string; why: string }

export const timeWording: Wording<TimeEvent> = {
  advanced: ({ seconds }) => ({
    text: `The clock moves on ${makeDuration(seconds)}.`,
    act: `+${makeDuration(seconds)}`,
  }),
  activity: ({ who, label }) => ({ text: `${who.name}: ${label}.`, act: `${who.name}: ${label}` }),
  planBegun: ({ kind, seconds, pace, travel, watch }) => ({
    text: `The party ${kind === 'rest' ? 'rests for' : travel ? 'travels for' : 'passes'} ${makeDuration(seconds)}.`,
    detail:
      [pace === 'heavy' && 'at a heavy pace', watch.length > 0 && `watch: ${names(watch)}`]
        .filter(Boolean)
        .join(' · ') || undefined,
    act: kind === 'rest' ? 'the rest' : `passing ${makeDuration(seconds)}`,
  }),
  planSuspended: ({ name, left, awake }) => ({
    text: `The ${name} is interrupted.`,
    detail: `${makeDuration(left)} left · awake: ${names(awake) || 'nobody'}`,
  }),
  planResumed: ({ name, left }) => ({
    text: `The ${name} goes on for ${makeDuration(left)}.`,
    act: 'resuming',
  }),
  planDropped: ({ name }) => ({ text: `The ${name} is abandoned.` }),
  woke: ({ who }) => ({ text: `${who.name} wakes.` }),
  taskStarted: ({ who, label, seconds, costs, pause }) => ({
    text: `${who.name} starts ${label}.`,
    detail: [makeDuration(seconds), costs, pause && `paused while ${pause}`].filter(Boolean).join(' · '),
    act: capitalised(label),
  }),
  taskStopped: ({ who, label, why }) => ({ text: `${who.name} gives up ${label}, through ${why}.` }),
}
