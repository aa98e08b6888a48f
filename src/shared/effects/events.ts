import type { Person } from '../log/person'
import type { Wording } from '../log/wording'
import { makeDuration } from '../time/duration'
import { upon } from '../words'

export type EffectEvent =
  | { type: 'effectStarted'; name: string; seconds: number; on: Person[]; ofSpell: boolean }
  | { type: 'effectEnded'; name: string; on: Person[]; early: boolean }
  | { type: 'effectChanged'; name: string; how: 'edited' | 'paused' | 'running again'; seconds: number }
  | { type: 'alarmSet'; name: string; seconds: number; stops: boolean }
  | { type: 'alarmRang' | 'alarmRemoved'; name: string }

export const effectWording: Wording<EffectEvent> = {
  // A cast has already named its targets.
  effectStarted: ({ name, seconds, on, ofSpell }) => ({
    text: `${name}${ofSpell ? '' : upon(on)} lasts ${makeDuration(seconds)}.`,
    act: name,
  }),
  effectEnded: ({ name, on, early }) => ({ text: `${name}${upon(on)} ${early ? 'is ended' : 'ends'}.` }),
  effectChanged: ({ name, how, seconds }) => ({
    text: `${name} is ${how}.`,
    detail: `${makeDuration(seconds)} left`,
  }),
  alarmSet: ({ name, seconds, stops }) => ({
    text: `Alarm in ${makeDuration(seconds)}: ${name}.`,
    detail: stops ? 'it will stop the clock' : undefined,
    act: 'the alarm',
  }),
  alarmRang: ({ name }) => ({ text: `Alarm: ${name}.`, tone: 'harm' }),
  alarmRemoved: ({ name }) => ({ text: `The alarm ${name} is taken off.` }),
}
