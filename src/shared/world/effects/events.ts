import { makeDuration } from '../../base/duration'
import { nameKey } from '../../base/names'
import { details, upon } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

export type EffectEvent =
  | {
      type: 'effectStarted'
      name: string
      seconds: number | null
      on: Person[]
      ofSpell: boolean
      untilRested?: true
      hidden?: boolean
      does?: string
    }
  | { type: 'effectEnded'; name: string; on: Person[]; absent?: string[]; early: boolean }
  | { type: 'effectKept'; name: string; on: Person[]; seconds: number | null }
  | {
      type: 'effectChanged'
      name: string
      how: 'edited' | 'paused' | 'running again'
      seconds: number | null
      does?: string
    }
  | { type: 'conditionLifted'; who: Person; condition: string }
  | { type: 'spared'; who: Person; why: string }
  | { type: 'alarmSet'; name: string; seconds: number; stops: boolean }
  | { type: 'alarmRang'; name: string; stopped?: boolean }
  | { type: 'alarmRemoved'; name: string }

const leftWords = (seconds: number | null): string =>
  seconds === null ? 'until it is dismissed' : `${makeDuration(seconds)} left`

function lastingWords(seconds: number | null, untilRested = false): string {
  if (seconds !== null) return makeDuration(seconds)
  return untilRested ? 'until it is slept off' : 'until it is dismissed'
}

export const effectEvents: EventRules<EffectEvent> = {
  // A cast has already named its targets.
  effectStarted: {
    kind: 'effects',
    words: ({ name, seconds, on, ofSpell, untilRested, hidden, does }) => ({
      text: `${name}${ofSpell ? '' : upon(on)} lasts ${lastingWords(seconds, untilRested)}.`,
      detail: details(
        does === nameKey(name) || name.endsWith(`(${does ?? ''})`) ? undefined : does,
        hidden && 'hidden from the players',
      ),
      act: name,
    }),
  },
  effectEnded: {
    kind: 'effects',
    words: ({ name, on, absent = [], early }) => ({
      text: `${name}${upon([...on, ...absent.map((foe) => ({ name: foe }))])} ${early ? 'is ended' : 'ends'}.`,
      act: early ? `ending ${name}` : undefined,
    }),
  },
  effectKept: {
    kind: 'effects',
    words: ({ name, on, seconds }) => ({
      text: `The earlier ${name}${upon(on)} lasts longer, and stands.`,
      detail: leftWords(seconds),
    }),
  },
  effectChanged: {
    kind: 'effects',
    words: ({ name, how, seconds, does }) => ({
      text: `${name} is ${how}.`,
      detail: details(does, leftWords(seconds)),
    }),
  },
  conditionLifted: {
    kind: 'effects',
    words: ({ who, condition }) => ({ text: `${who.name} is no longer ${condition}.` }),
  },
  spared: { kind: 'effects', words: ({ who, why }) => ({ text: `${who.name} is unaffected: ${why}.` }) },
  alarmSet: {
    kind: 'effects',
    words: ({ name, seconds, stops }) => ({
      text: `Alarm in ${makeDuration(seconds)}: ${name}.`,
      detail: stops ? 'it will stop the clock' : undefined,
      act: 'the alarm',
    }),
  },
  alarmRang: {
    kind: 'effects',
    memorable: true,
    words: ({ name }) => ({ text: `Alarm: ${name}.`, tone: 'harm' }),
  },
  alarmRemoved: { kind: 'effects', words: ({ name }) => ({ text: `The alarm ${name} is taken off.` }) },
}
