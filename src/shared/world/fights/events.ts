import { count, cutShort, details, figure, someOf } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Side } from '../creatures/model'

/** The logs of earlier formats have neither `side` nor `hidden`. */
export type Ranked = Person & { count: number | null; side?: Side; hidden?: true }

/** What a combatant `did`, where the recap must know it again. Logs hold these very words. */
export const DEEDS = {
  revealed: 'is revealed',
  revealedAs: 'is revealed, as ',
  left: 'leaves the fight',
  befriended: 'is on the party’s side',
  turnedFoe: 'is against the party',
}

export type FightEvent =
  | { type: 'fightStarted'; order: Ranked[]; encounter?: string }
  | { type: 'enlisted'; order: Ranked[]; plain: boolean; ally?: true; encounter?: string }
  | { type: 'fightEnded'; rounds: number; encounter?: string }
  | { type: 'turn'; who: Person; round: number; reminders?: string[] }
  | { type: 'initiative'; who: Person; count: number }
  | { type: 'combatant'; who: Person; did: string }
  | { type: 'lapsedWait'; who: Person }
  | { type: 'bled'; who: Person; hp: number | null }
  | { type: 'prepared'; name: string; kept: boolean; afresh?: boolean }
  | { type: 'encounterEdited'; name: string; did: string }

const MOST_NAMED = 12

function rollCall(order: Ranked[]): readonly string[] {
  const named = order.map((one) => (one.count === null ? one.name : `${one.name} (${figure(one.count)})`))
  return cutShort(named, MOST_NAMED)
}

function joinedAs(order: Ranked[], plain: boolean, ally = false): string {
  if (ally) return ', on the party’s side'
  return plain && order.length === 1 ? ', as a plain foe' : ''
}

function preparedWords(kept: boolean, afresh = false): string {
  if (afresh) return 'replaced'
  return kept ? 'prepared' : 'forgotten'
}

export const fightEvents: EventRules<FightEvent> = {
  fightStarted: {
    kind: 'fights',
    words: ({ order, encounter }) => ({
      text: encounter ? `A fight begins: ${encounter}.` : 'A fight begins.',
      detail: rollCall(order).join(', '),
      act: 'starting the fight',
    }),
  },
  enlisted: {
    kind: 'fights',
    words: ({ order, plain, ally }) => ({
      text: `${someOf(order)} ${order.length === 1 ? 'joins' : 'join'} the fight${joinedAs(order, plain, ally)}.`,
      detail: order[0]?.count === null ? undefined : rollCall(order).join(', '),
      act: `adding ${order[0]?.name ?? 'foes'}`,
    }),
  },
  fightEnded: {
    kind: 'fights',
    words: ({ rounds }) => ({
      text: rounds > 0 ? `The fight ends after ${count(rounds, 'round')}.` : 'The fight is called off.',
      act: 'ending the fight',
    }),
  },
  turn: {
    kind: 'fights',
    words: ({ who, round, reminders = [] }) => ({
      detail: details(...reminders),
      text: `Round ${round}: ${who.name}’s turn.`,
      tone: 'quiet',
      act: `${who.name}’s turn`,
    }),
  },
  initiative: {
    kind: 'fights',
    words: (event) => ({
      text: `${event.who.name}’s initiative is ${figure(event.count)}.`,
      act: `${event.who.name}’s initiative`,
    }),
  },
  combatant: {
    kind: 'fights',
    words: ({ who, did }) => ({ text: `${who.name} ${did}.`, act: `“${who.name} ${did}”` }),
  },
  lapsedWait: {
    kind: 'fights',
    words: ({ who }) => ({
      text: `${who.name} waited too long: the old place has come round.`,
      tone: 'quiet',
    }),
  },
  bled: {
    kind: 'harm',
    words: ({ who, hp }) => ({
      text: `${who.name} is dying, and loses 1 hit point.`,
      detail: `now ${figure(hp ?? 0)} hp`,
      tone: 'harm',
    }),
  },
  prepared: {
    kind: 'fights',
    words: ({ name, kept, afresh }) => ({
      text: `The encounter ${name} is ${preparedWords(kept, afresh)}.`,
      act: `${kept ? 'preparing' : 'forgetting'} ${name}`,
    }),
  },
  encounterEdited: {
    kind: 'fights',
    words: ({ name, did }) => ({
      text: `The encounter ${name} ${did}.`,
      tone: 'quiet',
      act: `the change to ${name}`,
    }),
  },
}
