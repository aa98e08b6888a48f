import { count, term } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

export type ManaItemEvent =
  | { type: 'drew'; who: Person; item: string; points: number; stored: number; manaLeft: number }
  | {
      type: 'concentrated'
      who: Person
      item: string
      roll: number
      bonus: number
      dc: number
      passed: boolean
    }
  | {
      type: 'sat'
      who: Person
      item: string
      stored: number
      capacity: number
      broken: string | null
      atLimit?: boolean
    }
  | { type: 'adderReady'; item: string; usesLeft: number }

export const manaItemEvents: EventRules<ManaItemEvent> = {
  drew: {
    kind: 'items',
    uses: ({ item }) => [item],
    words: ({ who, item, points, stored, manaLeft }) => ({
      text: `${who.name} draws ${points} mana from ${item}.`,
      detail: `${manaLeft} in the pool · ${stored} in the gem`,
      act: `drawing from ${item}`,
    }),
  },
  concentrated: {
    kind: 'items',
    distinct: true,
    words: ({ who, item, roll, bonus, dc, passed }) => ({
      text: passed
        ? `${who.name} takes up ${item} again.`
        : `${who.name} cannot take up ${item} again for 24 hours.`,
      detail: `Concentration ${roll} ${term(bonus)} against ${dc}`,
      act: `resuming ${item}`,
    }),
  },
  sat: {
    kind: 'items',
    distinct: true,
    words: ({ who, item, stored, capacity, broken }) => ({
      text: broken ? `${who.name}’s sitting is broken by ${broken}.` : `${who.name} finishes storing mana.`,
      detail: `${item} holds ${stored} of ${capacity}${broken ? ' · resuming takes a Concentration check' : ''}`,
    }),
  },
  adderReady: {
    kind: 'items',
    words: ({ item, usesLeft }) => ({
      text: `${item} has ${count(usesLeft, 'use')} again.`,
      tone: 'quiet',
    }),
  },
}
