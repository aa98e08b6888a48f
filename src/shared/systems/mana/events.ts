import { details, term, upon } from '../../base/words'
import type { EventRules, Person, Sentence } from '../../kernel/event'
import { careerEvents, type CareerEvent } from './career-events'
import { manaItemEvents, type ManaItemEvent } from './item-events'
import { wholePoints } from './pool'

/** In 3600ths of a point. `waste` is what a full pool could not hold. */
export interface PoolChange {
  who: Person
  before: number
  after: number
  waste: number
}

export interface CastEvent {
  type: 'cast'
  who: Person
  on: Person[]
  spell: string | null
  feats: string[]
  /** The effective level. */
  level: number
  cost: number
  gems: { name: string; points: number }[]
  adder: string | null
  manaLeft: number
  /** `bonus` is null where the player called the total. */
  check: { total: number; bonus: number | null; dc: number }
  chance: number
  worked: boolean
  saveDc: number | null
  channeling: { roll: number; bonus: number; dc: number; saved: boolean; called?: true } | null
  /** The rolls that might have lost it. */
  kept?: string[]
}

/** `lostTo` is null where the GM said that it was lost. */
type LostEvent = Omit<CastEvent, 'type' | 'check' | 'worked' | 'saveDc' | 'channeling'> & {
  type: 'spellLost'
  lostTo: string | null
  rolls: string[]
}

export type ManaEvent =
  | CastEvent
  | LostEvent
  | ManaItemEvent
  | CareerEvent
  | { type: 'recovered'; until: number; pools: PoolChange[] }
  | { type: 'full'; who: Person }
  | { type: 'manaSet'; who: Person; before: number; after: number }

type Paid = CastEvent | LostEvent

const nameOf = ({ spell, level }: Paid): string => spell ?? `level ${level} spell`

const withFeats = (event: Paid): string =>
  event.feats.length > 0 ? `${nameOf(event)} (${event.feats.join(', ')})` : nameOf(event)

function priceWords({ adder, cost, gems, manaLeft }: Paid): string {
  const fromGems = gems.map(({ name, points }) => `, ${points} from ${name}`).join('')
  return adder ? `from ${adder}` : `${cost} mana${fromGems}, ${manaLeft} left`
}

const saveWords = ({ roll, bonus, dc, called }: NonNullable<CastEvent['channeling']>): string =>
  `save ${called ? roll + bonus : `${roll} ${term(bonus)}`} against ${dc}`

function castSentence(event: CastEvent): Sentence {
  const { who, on, check, channeling, worked, kept = [] } = event
  const thrown = check.bonus === null ? check.total : `${check.total - check.bonus} ${term(check.bonus)}`
  return {
    text: worked
      ? `${who.name} casts ${event.spell ? '' : 'a '}${withFeats(event)}${upon(on)}.`
      : `${who.name}’s ${withFeats(event)} fails${channeling?.saved === false ? '' : ', harmlessly'}.`,
    detail: details(
      ...kept,
      `${thrown} against ${check.dc}`,
      channeling && saveWords(channeling),
      priceWords(event),
      worked && event.saveDc !== null && `save DC ${event.saveDc}`,
    ),
    act: `${who.name}’s ${nameOf(event)}`,
  }
}

const lostSentence = (event: LostEvent): Sentence => ({
  text: `${event.who.name}’s ${withFeats(event)} is lost${event.lostTo === null ? '' : `, through ${event.lostTo}`}.`,
  detail: details(...event.rolls, priceWords(event)),
  act: `${event.who.name}’s ${nameOf(event)}`,
})

const uses = ({ adder, gems }: Paid): string[] => (adder ? [adder] : gems.map(({ name }) => name))

export const manaEvents: EventRules<ManaEvent> = {
  ...manaItemEvents,
  ...careerEvents,
  cast: { kind: 'casting', cast: (event) => event, uses, words: castSentence },
  spellLost: { kind: 'casting', cast: (event) => ({ ...event, worked: false }), uses, words: lostSentence },
  recovered: {
    kind: null,
    background: true,
    words: ({ pools }) => {
      const changes = pools
        .map(({ who, before, after }) => ({ who, before: wholePoints(before), after: wholePoints(after) }))
        .filter(({ before, after }) => before !== after)
        .map(({ who, before, after }) => `${who.name} ${before} → ${after}`)
      return changes.length > 0 ? { text: `Mana: ${changes.join(', ')}.`, tone: 'quiet', sumsUp: true } : null
    },
  },
  full: { kind: null, words: ({ who }) => ({ text: `${who.name} is full.`, tone: 'quiet' }) },
  manaSet: {
    kind: 'sheets',
    words: ({ who, before, after }) => ({
      text: `${who.name}’s mana: ${before} → ${after}.`,
      act: `${who.name}’s mana`,
    }),
  },
}
