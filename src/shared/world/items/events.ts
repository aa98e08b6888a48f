import type { EventRules, Person } from '../../kernel/event'

export type ItemEvent =
  | { type: 'itemAdded'; item: string; worth: string; to: Person | null }
  | { type: 'itemEdited'; item: string; renamed: string | null }
  | { type: 'itemGiven'; item: string; from: Person | null; to: Person | null }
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
    words: ({ item, renamed }) => ({
      text: renamed ? `${item} is now called ${renamed}.` : `${item} is edited.`,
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
  itemRemoved: {
    kind: 'items',
    words: ({ item, from }) => ({
      text: `${item} is gone from ${holder(from)}.`,
      act: `removing ${item}`,
    }),
  },
}
