import { makeDuration } from '../../base/duration'
import { upon } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

export type EffectEvent =
  | { type: 'effectStarted'; name: string; seconds: number; on: Person[]; ofSpell: boolean; hidden?: boolean }
  | { type: 'effectEnded'; name: string; on: Person[]; absent?: string[]; early: boolean }
  | { type: 'effectKept'; name: string; on: Person[]; seconds: number }
  | { type: 'effectChanged'; name: string; how: 'edited' | 'paused' | 'running again'; seconds: number }
  | { type: 'alarmSet'; name: string; seconds: number; stops: boolean }
  | { type: 'alarmRang'; name: string; stopped?: boolean }
  | { type: 'alarmRemoved'; name: string }

export const effectEvents: EventRules<EffectEvent> = {
  // A cast has already named its targets.
  effectStarted: {
    kind: 'effects',
    words: ({ name, seconds, on, ofSpell, hidden }) => ({
      text: `${name}${ofSpell ? '' : upon(on)} lasts ${makeDuration(seconds)}.`,
      detail: hidden ? 'hidden from the players' : undefined,
      act: name,
    }),
  },
  effectEnded: {
    kind: 'effects',
    words: ({ name, on, absent = [], early }) => ({
      text: `${name}${upon([...on, ...absent.map((foe) => ({ name: foe }))])} ${early ? 'is ended' : 'ends'}.`,
    }),
  },
  effectKept: {
    kind: 'effects',
    words: ({ name, on, seconds }) => ({
      text: `The earlier ${name}${upon(on)} lasts longer, and stands.`,
      detail: `${makeDuration(seconds)} left`,
    }),
  },
  effectChanged: {
    kind: 'effects',
    words: ({ name, how, seconds }) => ({
      text: `${name} is ${how}.`,
      detail: `${makeDuration(seconds)} left`,
    }),
  },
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
