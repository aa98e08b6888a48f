import { allOf, count, details, figure, signed } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Gauge } from '../../kernel/system'
import { ABILITY_NAMES, type Ability, type ByAbility } from '../creatures/abilities'
import type { Status } from '../creatures/body'
import type { DamageKind } from '../creatures/harms'
import { massiveWords } from './massive'
import { mendingWords } from './recovery'

const hpWords = (hp: Gauge | null): string | undefined =>
  hp ? `${figure(hp.current)} of ${figure(hp.max)} hp` : undefined

export type HealthEvent =
  | {
      type: 'damaged' | 'healed'
      who: Person
      amount: number
      hp: number | null
      carried?: number
      of?: DamageKind
      notes?: string[]
      nonlethal?: number
    }
  | { type: 'temporary'; who: Person; hp: number; had: number }
  | {
      type: 'weakened'
      who: Person
      ability: Ability
      amount: number
      drained: boolean
      score: number | null
      hp: Gauge | null
    }
  | { type: 'levelsDrained'; who: Person; amount: number; levels: number; hp: Gauge | null }
  | { type: 'levelSaveDue'; who: Person; levels: number }
  | { type: 'bruisesFade'; who: Person; amount: number; left: number }
  | {
      type: 'conDamaged'
      who: Person
      amount: number
      con: number
      fortitude: number
      hp: Gauge | null
    }
  | { type: 'restored'; who: Person; amount: number; also?: string[] }
  | {
      type: 'mended'
      who: Person
      con: number
      hp: number
      abilities?: ByAbility
      left: number | null
      carried?: number
    }
  | { type: 'status'; who: Person; status: Status; dying: boolean; foe?: true }
  | { type: 'stabilised'; who: Person }
  | { type: 'bedRest'; who: Person; resting: boolean; care: boolean }

function nowAt(hp: number | null, carried: number | undefined): string | undefined {
  if (hp !== null) return `now ${figure(hp)} hp`
  return carried === undefined ? undefined : `now ${carried || 'no'} damage in all`
}

export const healthEvents: EventRules<HealthEvent> = {
  damaged: {
    kind: 'harm',
    words: ({ who, amount, hp, carried, of, notes = [], nonlethal }) => ({
      text: `${who.name} takes ${amount === 0 ? 'no' : amount} ${of ? `${of} ` : ''}damage.`,
      detail: details(
        ...notes,
        nonlethal !== undefined && `${nonlethal} nonlethal in all`,
        nowAt(hp, carried),
        massiveWords({ amount, hp, of }),
      ),
      act: `${amount} damage to ${who.name}`,
    }),
  },
  healed: {
    kind: 'harm',
    words: ({ who, amount, hp, carried, notes = [] }) => ({
      text: amount > 0 ? `${who.name} is healed of ${amount}.` : `${who.name} regains nothing.`,
      detail: details(...notes, nowAt(hp, carried)),
      act: `healing ${who.name}`,
    }),
  },
  conDamaged: {
    kind: 'harm',
    memorable: true,
    words: ({ who, amount, con, fortitude, hp }) => ({
      text: `${who.name} takes ${amount} Con damage.`,
      detail: details(`Con ${con}`, `Fortitude ${signed(fortitude)}`, hpWords(hp)),
      tone: 'harm',
    }),
  },
  temporary: {
    kind: 'harm',
    words: ({ who, hp, had }) => ({
      text: `${who.name} has ${count(Math.max(hp, had), 'temporary hit point')}.`,
      detail: had > 0 ? `they do not add up: the larger of ${had} and ${hp} stands` : undefined,
      act: `${who.name}’s temporary hit points`,
    }),
  },
  weakened: {
    kind: 'harm',
    memorable: true,
    words: ({ who, ability, amount, drained, score, hp }) => ({
      text: `${who.name} takes ${amount} ${ABILITY_NAMES[ability]} ${drained ? 'drain' : 'damage'}.`,
      detail: details(score !== null && `${ABILITY_NAMES[ability]} ${score}`, hpWords(hp)),
      tone: 'harm',
    }),
  },
  levelsDrained: {
    kind: 'harm',
    memorable: true,
    words: ({ who, amount, levels, hp }) => ({
      text: `${who.name} gains ${count(amount, 'negative level')}.`,
      detail: details(levels > amount && `${levels} in all`, hpWords(hp)),
      tone: 'harm',
    }),
  },
  levelSaveDue: {
    kind: 'harm',
    words: ({ who, levels }) => ({
      text: `${who.name}’s Fortitude save against ${count(levels, 'negative level')} is due.`,
      detail: 'on a failure the level is lost for good; either way, take it off the sheet',
      tone: 'harm',
    }),
  },
  bruisesFade: {
    kind: 'harm',
    words: ({ who, amount, left }) => ({
      text: `${who.name} heals ${amount} nonlethal damage.`,
      detail: `${left || 'none'} left`,
      tone: 'quiet',
    }),
  },
  restored: {
    kind: 'harm',
    words: ({ who, amount, also = [] }) => ({
      text: `${who.name} is cured of ${allOf([...(amount > 0 ? [`${amount} Con damage`] : []), ...also])}.`,
    }),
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
    words: ({ who, status, dying, foe }) => {
      if (foe && status !== 'dead')
        return { text: `${who.name} ${status === 'ok' ? 'is up again' : 'drops'}.` }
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
