import { count, term } from '../../base/words'
import type { Person, Wording } from '../../kernel/event'

export type ItemEvent =
  | { type: 'itemAdded'; item: string; worth: string; to: Person | null }
  | { type: 'itemEdited'; item: string; renamed: string | null }
  | { type: 'itemGiven'; item: string; from: Person | null; to: Person | null }
  | { type: 'itemRemoved'; item: string; from: Person | null }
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

const holder = (who: Person | null): string => who?.name ?? 'the stash'

export const itemWording: Wording<ItemEvent> = {
  itemAdded: ({ item, worth, to }) => ({
    text: `${item} goes to ${holder(to)}.`,
    detail: worth,
    act: `adding ${item}`,
  }),
  itemEdited: ({ item, renamed }) => ({
    text: renamed ? `${item} is now called ${renamed}.` : `${item} is edited.`,
  }),
  itemGiven: ({ item, from, to }) => ({
    text: `${item} passes from ${holder(from)} to ${holder(to)}.`,
    act: `handing over ${item}`,
  }),
  itemRemoved: ({ item, from }) => ({
    text: `${item} is gone from ${holder(from)}.`,
    act: `removing ${item}`,
  }),
  drew: ({ who, item, points, stored, manaLeft }) => ({
    text: `${who.name} draws ${points} mana from ${item}.`,
    detail: `${manaLeft} in the pool · ${stored} in the gem`,
    act: `drawing from ${item}`,
  }),
  concentrated: ({ who, item, roll, bonus, dc, passed }) => ({
    text: passed
      ? `${who.name} takes up ${item} again.`
      : `${who.name} cannot take up ${item} again for 24 hours.`,
    detail: `Concentration ${roll} ${term(bonus)} against ${dc}`,
    act: `resuming ${item}`,
  }),
  sat: ({ who, item, stored, capacity, broken }) => ({
    text: broken ? `${who.name}’s sitting is broken by ${broken}.` : `${who.name} finishes storing mana.`,
    detail: `${item} holds ${stored} of ${capacity}${broken ? ' · resuming takes a Concentration check' : ''}`,
  }),
  adderReady: ({ item, usesLeft }) => ({
    text: `${item} has ${count(usesLeft, 'use')} again.`,
    tone: 'quiet',
  }),
}
