import { count } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

export type ItemEvent =
  | { type: 'itemAdded'; item: string; worth: string; to: Person | null }
  | { type: 'itemEdited'; item: string; renamed: string | null; does?: string }
  | { type: 'itemGiven'; item: string; from: Person | null; to: Person | null }
  | { type: 'worn'; who: Person; item: string; on: boolean; does: string }
  | { type: 'counted'; who: Person; item: string; left: number }
  | { type: 'recharged'; item: string; left: number; atDawn: boolean }
  | { type: 'itemRemoved'; item: string; from: Person | null }

const holder = (who: Person | null): string => who?.name ?? 'the stash'

export const itemEvents: EventRules<ItemEvent> = {
  itemAdded: {
    kind: 'items',
    memorable: true,
    words: ({ item, worth, to }) => ({
      text: `${item} goes to ${holder(to)}.`,
      detail: worth,
      act: `adding ${item}`,
    }),
  },
  itemEdited: {
    kind: 'items',
    words: ({ item, renamed, does }) => ({
      text: renamed ? `${item} is now called ${renamed}.` : `${item} is edited.`,
      detail: does,
    }),
  },
  itemGiven: {
    kind: 'items',
    memorable: true,
    words: ({ item, from, to }) => ({
      text: `${item} passes from ${holder(from)} to ${holder(to)}.`,
      act: `handing over ${item}`,
    }),
  },
  worn: {
    kind: 'items',
    words: ({ who, item, on, does }) => ({
      text: `${who.name} ${on ? 'puts on' : 'takes off'} ${item}.`,
      detail: does,
    }),
  },
  counted: {
    kind: 'items',
    uses: ({ item }) => [item],
    words: ({ who, item, left }) => ({
      text: `${who.name} uses ${item}.`,
      detail: `${left || 'none'} left`,
      act: `${who.name}’s ${item}`,
    }),
  },
  recharged: {
    kind: 'items',
    words: ({ item, left, atDawn }) => ({
      text: `${item} has ${count(left, 'use')}${atDawn ? ' again' : ''}.`,
      tone: atDawn ? 'quiet' : undefined,
    }),
  },
  itemRemoved: {
    kind: 'items',
    words: ({ item, from }) => ({
      text: `${item} is gone from ${holder(from)}.`,
      act: `removing ${item}`,
    }),
  },
}
