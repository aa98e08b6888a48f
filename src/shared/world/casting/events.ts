import { allOf, count, details, someOf, term, upon } from '../../base/words'
import type { EventRules, Person, Upshot } from '../../kernel/event'
import type { Defence, Verdict } from './verdicts'

type VerdictEvent = { type: 'verdict'; who: Person; remarks?: string[] } & Pick<
  Verdict,
  'missed' | 'resistance' | 'save'
>

interface DispelEvent {
  type: 'dispelCheck'
  who: Person
  effect: string
  die: number
  bonus: number
  dc: number
}

export type SpellEvent =
  | VerdictEvent
  | DispelEvent
  /** `from` is the item, if it is not a foe's own spell. */
  | {
      type: 'freeCast'
      who: Person
      spell: string
      on: Person[]
      casterLevel: number
      saveDc: number | null
      from?: string
      left?: number
    }
  | { type: 'spellAmount'; spell: string; words: string; value: number; called: boolean; leading: boolean }
  | { type: 'spellCost'; spell: string; costs: string[] }
  /** `without` is the template that the creature was named with, and that its figures lack. */
  | { type: 'summoned'; on: Person[]; who: Person; without?: string }
  | { type: 'raised'; who: Person; hp: number | null }
  | { type: 'leftToGm'; words: string }
  | { type: 'notCured' | 'healingOwed'; who: Person }

export const CHANNELING_STAYS =
  'It cannot cure Con damage from channeling: only Restoration, Greater Restoration, Limited Wish, Wish, Miracle or time can.'

function defenceWords(name: string, { roll, against }: Defence): string[] {
  if (against === null) return []
  return [
    roll
      ? `${name} ${roll.die} ${term(roll.bonus)} against ${against}`
      : `${name} against ${against}, as called`,
  ]
}

export function verdictDetails({ resistance, save, remarks = [] }: VerdictEvent): string[] {
  // A remark already says why no save was made.
  const isUnmade = !save?.roll && remarks.some((remark) => remark.startsWith('no save'))
  return [
    ...(resistance ? defenceWords('caster level check', resistance) : []),
    ...(save && !isUnmade ? defenceWords(save.name, save) : []),
    ...remarks,
  ]
}

/** Undefined if the target had no defence to try. */
function defenceOf({ resistance, save }: VerdictEvent): string | undefined {
  if (resistance?.held) return 'resists it'
  if (save) return save.held ? 'saves' : 'does not save'
  return resistance && 'does not resist it'
}

function verdictText(event: VerdictEvent): string {
  const { name } = event.who
  const defence = defenceOf(event)
  if (event.missed) return `It misses ${name}.`
  return defence ? `${name} ${defence}.` : `It reaches ${name}.`
}

function verdictUpshot(event: VerdictEvent): Upshot[] {
  const is = defenceOf(event)
  return is ? [{ of: event.who.name, is }] : []
}

export const dispelWords = ({ effect, die, bonus, dc }: DispelEvent): string =>
  `${effect}: ${die} ${term(bonus)} against ${dc}`

export const spellEvents: EventRules<SpellEvent> = {
  freeCast: {
    kind: 'casting',
    uses: ({ from }) => (from ? [from] : []),
    words: ({ who, spell, on, casterLevel, saveDc, from, left }) => ({
      text: `${who.name} ${from ? `uses ${from}` : `casts ${spell}`}${upon(on)}.`,
      detail: details(
        `caster level ${casterLevel}`,
        saveDc !== null && `save DC ${saveDc}`,
        left !== undefined && `${count(left, 'charge')} left`,
      ),
      act: `${who.name}’s ${from ?? spell}`,
    }),
  },
  spellAmount: {
    kind: 'casting',
    words: ({ spell, words, value, called }) => ({
      text: `${spell} comes to ${value}.`,
      detail: details(words, called && 'as called'),
    }),
  },
  verdict: {
    upshot: verdictUpshot,
    kind: 'casting',
    words: (event) => ({ text: verdictText(event), detail: details(...verdictDetails(event)) }),
  },
  dispelCheck: {
    kind: 'casting',
    words: ({ who, effect, die, bonus, dc }) => ({
      text: `${effect} on ${who.name} ${die + bonus >= dc ? 'gives way' : 'holds'}.`,
      detail: `dispel check ${die} ${term(bonus)} against ${dc}`,
    }),
  },
  spellCost: { kind: 'casting', words: ({ spell, costs }) => ({ text: `${spell} takes ${allOf(costs)}.` }) },
  summoned: {
    kind: 'fights',
    words: ({ who, on, without }) => ({
      text: `${someOf(on)} ${on.length === 1 ? 'appears' : 'appear'}, on ${who.name}’s side.`,
      detail: without && `with the plain creature’s figures, not the ${without} one’s`,
    }),
  },
  raised: {
    kind: 'harm',
    memorable: true,
    words: ({ who, hp }) => ({
      text: `${who.name} is brought back to life.`,
      detail: details(hp !== null && `now ${hp} hp`),
    }),
  },
  leftToGm: { kind: null, words: ({ words }) => ({ text: words, tone: 'quiet' }) },
  notCured: {
    kind: null,
    words: ({ who }) => ({ text: `${who.name}’s Con damage remains.`, detail: CHANNELING_STAYS }),
  },
  // Found only in the logs of earlier formats.
  healingOwed: {
    kind: null,
    words: ({ who }) => ({ text: `Roll the healing for ${who.name}.`, tone: 'quiet' }),
  },
}
