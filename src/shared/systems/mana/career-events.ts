import { count, details, term } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

export type CareerEvent =
  | {
      type: 'levelled'
      who: Person
      className: string
      level: number
      roll: number | null
      before: number
      max: number
      hp: number
      ranks: number
      manaLeft: number
    }
  | { type: 'rollKept'; who: Person; className: string; level: number; roll: number | null; manaLeft: number }
  | { type: 'learned'; who: Person; spell: string; picksLeft: number }
  | { type: 'typicalSpells'; who: Person; spells: string[] }
  | { type: 'picksWaived'; who: Person; picks: number }
  | {
      type: 'deciphered'
      who: Person
      spell: string
      roll: number
      bonus: number
      dc: number
      passed: boolean
    }
  | { type: 'copied'; who: Person; spell: string; pages: number; gp: number }

export const careerEvents: EventRules<CareerEvent> = {
  levelled: {
    kind: 'sheets',
    memorable: true,
    words: ({ who, className, level, roll, before, max, hp, ranks }) => ({
      text: `${who.name} reaches ${className} ${level}.`,
      detail: details(
        roll !== null && `mana dice ${roll} · maximum ${before} → ${max}`,
        hp > 0 ? `+${hp} hp` : 'hit points as they were',
        ranks > 0 && `+${count(ranks, 'rank')}`,
      ),
      act: `${who.name}’s new level`,
    }),
  },
  rollKept: {
    kind: 'sheets',
    words: ({ who, className, level, roll }) => ({
      text: `${who.name}’s mana dice for ${className} ${level}: ${roll ?? 'the average'}.`,
      act: `${who.name}’s mana dice`,
    }),
  },
  learned: {
    kind: 'sheets',
    memorable: true,
    words: ({ who, spell, picksLeft }) => ({
      text: `${who.name} learns ${spell}.`,
      detail: picksLeft > 0 ? `${count(picksLeft, 'free spell')} still to pick` : undefined,
    }),
  },
  typicalSpells: {
    kind: 'sheets',
    words: ({ who, spells }) => ({
      text: `${who.name} is given ${count(spells.length, 'typical spell')}.`,
      detail: spells.join(' · '),
      act: `${who.name}’s typical spells`,
    }),
  },
  picksWaived: {
    kind: 'sheets',
    words: ({ who, picks }) => ({
      text: `${who.name} is owed no more free spells.`,
      detail: `${picks} dismissed`,
      act: `dismissing ${who.name}’s free spells`,
    }),
  },
  deciphered: {
    kind: 'sheets',
    distinct: true,
    words: ({ who, spell, roll, bonus, dc, passed }) => ({
      text: passed
        ? `${who.name} makes sense of ${spell}, and starts to copy it.`
        : `${who.name} cannot make sense of ${spell}, and must gain a rank to try again.`,
      detail: `${roll} ${term(bonus)} against ${dc}`,
    }),
  },
  copied: {
    kind: 'sheets',
    distinct: true,
    memorable: true,
    words: ({ who, spell, pages, gp }) => ({
      text: `${spell} is now in ${who.name}’s spellbook.`,
      detail: `${count(pages, 'page')}, costing ${gp} gp`,
    }),
  },
}
