import { figure, signed } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Status } from '../creatures/body'
import { mendingWords } from './recovery'

export type HealthEvent =
  | { type: 'damaged' | 'healed'; who: Person; amount: number; hp: number | null; carried?: number }
  | {
      type: 'conDamaged'
      who: Person
      amount: number
      con: number
      fortitude: number
      hp: { current: number; max: number } | null
    }
  | { type: 'restored'; who: Person; amount: number }
  | { type: 'mended'; who: Person; con: number; hp: number; left: number | null; carried?: number }
  | { type: 'status'; who: Person; status: Status; dying: boolean }
  | { type: 'stabilised'; who: Person }
  | { type: 'bedRest'; who: Person; resting: boolean; care: boolean }

function nowAt(hp: number | null, carried: number | undefined): string | undefined {
  if (hp !== null) return `now ${figure(hp)} hp`
  return carried === undefined ? undefined : `now ${carried || 'no'} damage in all`
}

export const healthEvents: EventRules<HealthEvent> = {
  damaged: {
    kind: 'harm',
    words: ({ who, amount, hp, carried }) => ({
      text: `${who.name} takes ${amount} damage.`,
      detail: nowAt(hp, carried),
      act: `${amount} damage to ${who.name}`,
    }),
  },
  healed: {
    kind: 'harm',
    words: ({ who, amount, hp, carried }) => ({
      text: `${who.name} is healed of ${amount}.`,
      detail: nowAt(hp, carried),
      act: `healing ${who.name}`,
    }),
  },
  conDamaged: {
    kind: 'harm',
    memorable: true,
    words: ({ who, amount, con, fortitude, hp }) => ({
      text: `${who.name} takes ${amount} Con damage.`,
      detail: `Con ${con} · Fortitude ${signed(fortitude)}${hp ? ` · ${figure(hp.current)} of ${hp.max} hp` : ''}`,
      tone: 'harm',
    }),
  },
  restored: {
    kind: 'harm',
    words: ({ who, amount }) => ({ text: `${who.name} is cured of ${amount} Con damage.` }),
  },
  mended: {
    kind: 'harm',
    words: (event) => ({
      text: `${event.who.name} heals ${mendingWords(event)}.`,
      detail: nowAt(event.left, event.carried),
    }),
  },
  status: {
    kind: 'harm',
    memorable: true,
    words: ({ who, status, dying }) => {
      if (status === 'ok') return { text: `${who.name} comes round.` }
      const state = status === 'dead' ? 'dies' : dying ? 'is unconscious and dying' : 'is unconscious'
      return { text: `${who.name} ${state}.`, tone: 'harm' }
    },
  },
  stabilised: { kind: 'harm', words: ({ who }) => ({ text: `${who.name} is stable.` }) },
  bedRest: {
    kind: 'harm',
    words: ({ who, resting, care }) => ({
      text: resting
        ? `${who.name} takes to bed${care ? ', under a healer’s care' : ''}.`
        : `${who.name} is up: bed rest ends.`,
      act: resting ? `${who.name}’s bed rest` : undefined,
    }),
  },
}
