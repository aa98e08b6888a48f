import { makeDuration } from '../../base/duration'
import { allOf, capitalised, count, cutShort, details } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Plan } from '../activity/model'
import type { Check } from '../clock/checks'

const names = (people: Person[]): string => allOf(people.map(({ name }) => name))

/** Who rests, if it is not the party as a whole. */
export interface Resting {
  resting?: Person[]
}

/** " for Ilsa and Wren", or nothing. */
export const forResting = (resting: Person[] = []): string =>
  resting.length > 0 ? ` for ${names(resting)}` : ''

const whoRests = (resting?: Person[]): string =>
  resting ? `${names(resting)} ${resting.length === 1 ? 'rests' : 'rest'}` : 'The party rests'

const howPartyPasses = (travel: boolean): string => (travel ? 'The party travels for' : 'The party passes')

export type PlanOpening =
  | {
      type: 'planBegun'
      kind: Plan['kind']
      seconds: number
      pace: Plan['pace']
      travel: boolean
      watch: Person[]
    }
  | { type: 'planResumed'; name: string; left: number }

/** How far a plan got in one act. Where that was not recorded, it reads as planned. */
interface Progress {
  ran?: number
  /** Whether the moment named for an interruption turned out to be its end. */
  endsAtCut?: boolean
}

export type TimeEvent =
  | { type: 'advanced'; seconds: number }
  | { type: 'advanceHalted'; left?: number }
  | { type: 'checksQuiet'; check: Check; quiet: number }
  | { type: 'checkHit'; check: Check; quiet: number; encounter?: string }
  | { type: 'hitPassedOver' }
  | { type: 'activity'; who: Person; label: string }
  | (PlanOpening & Progress & Resting)
  | { type: 'away'; who: Person; away: boolean }
  | ({ type: 'planSuspended'; name: string; left: number; awake: Person[]; alarms?: string[] } & Resting)
  | { type: 'planDropped'; name: string }
  | { type: 'woke'; who: Person }
  | { type: 'taskStarted'; who: Person; label: string; seconds: number; costs?: string; pause?: string }
  | { type: 'taskStopped'; who: Person; label: string; why: string }

/** " by “Wolves”", or nothing. */
export function byAlarms(alarms: string[] = []): string {
  const quoted = alarms.map((alarm) => `“${alarm}”`)
  return quoted.length > 0 ? ` by ${allOf(cutShort(quoted, 3))}` : ''
}

/** "10%" or "1 in 6". */
export const oddsWords = ({ chance, outOf }: Check): string =>
  outOf === 100 ? `${chance}%` : `${chance} in ${outOf}`

export const checkWords = (check: Check): string => `${oddsWords(check)} every ${makeDuration(check.every)}`

/** "with 4 h left", for an advance that was stopped short. */
export const shortBy = (left?: number): string =>
  left === undefined ? 'before everyone is full' : `with ${makeDuration(left)} left`

function progressWords(planned: number, ran: number, endsAtCut = false): string | undefined {
  if (endsAtCut) return 'that is the whole of it: it ends then, with nothing left to resume'
  return ran < planned ? `of ${makeDuration(planned)} planned` : undefined
}

export const timeEvents: EventRules<TimeEvent> = {
  advanced: {
    kind: 'time',
    words: ({ seconds }) => ({
      text: `The clock moves on ${makeDuration(seconds)}.`,
      act: `+${makeDuration(seconds)}`,
    }),
  },
  advanceHalted: {
    kind: 'time',
    words: ({ left }) => ({ text: `The advance is interrupted, ${shortBy(left)}.` }),
  },
  checksQuiet: {
    kind: 'time',
    words: ({ check, quiet }) => ({
      text:
        quiet === 0
          ? 'No wandering check falls in that time.'
          : `${count(quiet, 'wandering check')} ${quiet === 1 ? 'passes' : 'pass'} quietly.`,
      detail: checkWords(check),
      tone: 'quiet',
    }),
  },
  checkHit: {
    kind: 'time',
    words: ({ check, quiet, encounter }) => ({
      text: `A wandering check hits${encounter ? `: ${encounter}` : ''}.`,
      detail: `${checkWords(check)} · ${quiet === 0 ? 'at the first check' : `after ${count(quiet, 'quiet check')}`}`,
      tone: 'harm',
    }),
  },
  hitPassedOver: { kind: 'time', words: () => ({ text: 'Nothing comes of the wandering check.' }) },
  activity: {
    kind: 'time',
    words: ({ who, label }) => ({ text: `${who.name}: ${label}.`, act: `${who.name}: ${label}` }),
  },
  away: {
    kind: 'time',
    words: ({ who, away }) => ({
      text: `${who.name} ${away ? 'is away' : 'is back'}.`,
      act: `${who.name} ${away ? 'going away' : 'coming back'}`,
    }),
  },
  planBegun: {
    kind: 'time',
    memorable: true,
    words: ({ kind, seconds, pace, travel, watch, resting, ran = seconds, endsAtCut }) => ({
      text: `${kind === 'rest' ? `${whoRests(resting)} for` : howPartyPasses(travel)} ${makeDuration(ran)}.`,
      detail: details(
        progressWords(seconds, ran, endsAtCut),
        pace === 'heavy' && 'at a heavy pace',
        watch.length > 0 && `watch: ${names(watch)}`,
      ),
      act: kind === 'rest' ? 'the rest' : `passing ${makeDuration(ran)}`,
    }),
  },
  planSuspended: {
    kind: 'time',
    memorable: true,
    words: ({ name, left, awake, alarms, resting }) => ({
      text: `The ${name}${forResting(resting)} is interrupted${byAlarms(alarms)}.`,
      detail: `${makeDuration(left)} left · awake: ${names(awake) || 'nobody'}`,
    }),
  },
  planResumed: {
    kind: 'time',
    words: ({ name, left, resting, ran = left, endsAtCut }) => ({
      text: `The ${name}${forResting(resting)} goes on for ${makeDuration(ran)}.`,
      detail: progressWords(left, ran, endsAtCut),
      act: 'resuming',
    }),
  },
  planDropped: { kind: 'time', words: ({ name }) => ({ text: `The ${name} is abandoned.` }) },
  woke: { kind: 'time', words: ({ who }) => ({ text: `${who.name} wakes.` }) },
  taskStarted: {
    kind: 'time',
    distinct: true,
    words: ({ who, label, seconds, costs, pause }) => ({
      text: `${who.name} starts ${label}.`,
      detail: details(makeDuration(seconds), costs, pause && `paused while ${pause}`),
      act: capitalised(label),
    }),
  },
  taskStopped: {
    kind: 'time',
    words: ({ who, label, why }) => ({ text: `${who.name} gives up ${label}, through ${why}.` }),
  },
}
