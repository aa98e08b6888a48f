import { sumOfThrow, type FudgeThrow } from '../../base/fudge-dice'
import { details, figure, signed, term, upon } from '../../base/words'
import type { EventRules, Person, Sentence } from '../../kernel/event'
import type { Way } from './model'
import { WAY_NAMES } from './ways'

interface FudgeCast {
  type: 'fudgeCast'
  who: Person
  on: Person[]
  spell: string | null
  level: number
  way: Way
  roll: FudgeThrow
  modifier: number
  target: number
  /** Below 0, it failed. */
  degree: number
  chance: number
  spent: number
  components: number
}

export type FudgeEvent =
  | FudgeCast
  | {
      type: 'tired'
      who: Person
      roll: FudgeThrow
      bonus: number
      target: number
      stayedUp: boolean
      endurance: number
    }
  | { type: 'rested'; mages: { who: Person; before: number; after: number; until: number }[] }
  | { type: 'fresh'; who: Person; endurance?: number }
  | { type: 'lapsed' | 'studied'; who: Person; spells: string[] }
  | { type: 'scribed'; who: Person; spell: string; price: number | null }
  | { type: 'attuned'; who: Person; art: string }
  | { type: 'componentsSet'; who: Person; before: number; after: number }
  | { type: 'artAssigned'; spells: string; art: string }

const facesOf = (roll: FudgeThrow): Sentence['faces'] => (typeof roll === 'number' ? undefined : roll)

const check = (roll: FudgeThrow, bonus: number, target: number): string =>
  `dice ${signed(sumOfThrow(roll))} ${term(bonus)} = ${figure(sumOfThrow(roll) + bonus)} against ${figure(target)}`

function castSentence({
  who,
  on,
  spell,
  level,
  way,
  roll,
  modifier,
  target,
  degree,
  spent,
  components,
}: FudgeCast): Sentence {
  const name = spell ?? `level ${level} spell`
  const worked = degree >= 0
  return {
    text: worked
      ? `${who.name} casts ${spell ? '' : 'a '}${name}${upon(on)}: degree ${degree}.`
      : `${who.name}’s ${name} fails.`,
    detail: details(
      check(roll, modifier, target),
      WAY_NAMES[way],
      worked && `a save must reach ${degree}`,
      `${spent}d spent, ${components}d left`,
    ),
    faces: facesOf(roll),
    act: `${who.name}’s ${name}`,
  }
}

export const fudgeEvents: EventRules<FudgeEvent> = {
  fudgeCast: {
    kind: 'casting',
    cast: (event) => ({ ...event, worked: event.degree >= 0 }),
    words: castSentence,
  },
  tired: {
    kind: 'harm',
    covers: ({ who, stayedUp }, next) =>
      !stayedUp &&
      next.type === 'status' &&
      next.who.id === who.id &&
      next.status === 'unconscious' &&
      !next.dying,
    words: ({ who, roll, bonus, target, stayedUp, endurance }) => ({
      text: `${who.name} ${stayedUp ? 'tires, but stays up' : 'passes out'}.`,
      detail: `${check(roll, bonus, target)} · Endurance now ${figure(endurance)}`,
      faces: facesOf(roll),
      tone: stayedUp ? undefined : 'harm',
      isToll: true,
    }),
  },
  rested: {
    kind: null,
    words: ({ mages }) => ({
      text: `Endurance: ${mages.map(({ who, before, after }) => `${who.name} ${figure(before)} → ${figure(after)}`).join(', ')}.`,
      tone: 'quiet',
      sumsUp: true,
    }),
  },
  fresh: { kind: null, words: ({ who }) => ({ text: `${who.name} is fully rested.`, tone: 'quiet' }) },
  lapsed: {
    kind: 'sheets',
    words: ({ who, spells }) => ({
      text: `${who.name}’s study lapses.`,
      detail: `ritual only: ${spells.join('; ')}`,
      tone: 'harm',
    }),
  },
  studied: {
    kind: 'sheets',
    distinct: true,
    words: ({ who, spells }) => ({
      text: `${who.name}’s study holds for 30 days.`,
      detail: spells.join('; '),
    }),
  },
  scribed: {
    kind: 'sheets',
    distinct: true,
    memorable: true,
    words: ({ who, spell, price }) => ({
      text: `${spell} is now in ${who.name}’s book.`,
      detail: price === null ? undefined : `bought for ${price}d of starting funds`,
      act: `${who.name}’s ${spell}`,
    }),
  },
  attuned: {
    kind: 'sheets',
    distinct: true,
    memorable: true,
    words: ({ who, art }) => ({ text: `${who.name} is attuned to the ${art}.` }),
  },
  componentsSet: {
    kind: 'items',
    words: ({ who, before, after }) => ({
      text: `${who.name}’s components: ${before}d → ${after}d.`,
      act: `${who.name}’s components`,
    }),
  },
  artAssigned: {
    kind: 'rules',
    words: ({ spells, art }) => ({ text: `The ${art} now holds ${spells}.`, act: 'the art' }),
  },
}
