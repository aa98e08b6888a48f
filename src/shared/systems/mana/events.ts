import { term, upon } from '../../base/words'
import type { EventRules, Person, Sentence } from '../../kernel/event'
import { LESSER_RESTORATION_FAILS } from '../../world/casting/cures'
import { careerEvents, type CareerEvent } from './career-events'
import { gemEvents, type GemEvent } from './item-events'
import { wholePoints } from './pool'

/** In 3600ths of a point. `waste` is what a full pool could not hold. */
export interface PoolChange {
  who: Person
  before: number
  after: number
  waste: number
}

interface CastEvent {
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
  channeling: { roll: number; bonus: number; dc: number; saved: boolean } | null
}

export type ManaEvent =
  | CastEvent
  | GemEvent
  | CareerEvent
  | { type: 'recovered'; until: number; pools: PoolChange[] }
  | { type: 'full'; who: Person }
  | { type: 'manaSet'; who: Person; before: number; after: number }
  | { type: 'notCured' | 'healingOwed'; who: Person }

function castSentence(event: CastEvent): Sentence {
  const { who, on, feats, check, channeling, worked, gems, adder } = event
  const name = event.spell ?? `level ${event.level} spell`
  const spell = feats.length > 0 ? `${name} (${feats.join(', ')})` : name
  const thrown = check.bonus === null ? check.total : `${check.total - check.bonus} ${term(check.bonus)}`
  const fromGems = gems.map(({ name: gem, points }) => `, ${points} from ${gem}`).join('')
  const details = [
    `${thrown} against ${check.dc}`,
    channeling && `save ${channeling.roll} ${term(channeling.bonus)} against ${channeling.dc}`,
    adder ? `from ${adder}` : `${event.cost} mana${fromGems}, ${event.manaLeft} left`,
    worked && event.saveDc !== null && `save DC ${event.saveDc}`,
  ]
  return {
    text: worked
      ? `${who.name} casts ${event.spell ? '' : 'a '}${spell}${upon(on)}.`
      : `${who.name}’s ${spell} fails${channeling?.saved === false ? '' : ', harmlessly'}.`,
    detail: details.filter(Boolean).join(' · '),
    act: `${who.name}’s ${name}`,
  }
}

export const manaEvents: EventRules<ManaEvent> = {
  ...gemEvents,
  ...careerEvents,
  cast: { kind: 'casting', cast: (event) => event, words: castSentence },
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
  healingOwed: {
    kind: null,
    words: ({ who }) => ({
      text: `Roll the healing for ${who.name}.`,
      detail: `then click the hit points, or type “${who.name} heal 7”`,
      tone: 'quiet',
    }),
  },
  notCured: {
    kind: null,
    words: ({ who }) => ({ text: `${who.name}’s Con damage remains.`, detail: LESSER_RESTORATION_FAILS }),
  },
}
