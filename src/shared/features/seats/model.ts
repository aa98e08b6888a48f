import { z } from 'zod'
import { name } from '../../base/fields'
import type { DiceKind } from '../../base/typed-dice'
import { activity, type Activity } from '../../world/activity/model'

/** All that passes between a phone and the laptop. Everything goes by name: a seat sees none of the campaign's ids. */

const MOST_TARGETS = 100
const MOST_OPTIONS = 20

const targets = z.array(name).max(MOST_TARGETS).default([])

/** As the player typed it. Without it, Manaboard rolls when the GM takes the proposal. */
const die = z.string().max(20).optional()

/** Strict, so that nothing such as `anyway` or a bonus can ride along. */
export const castChoice = z.strictObject({
  spell: name,
  /** One of the spell's variants, or of the creatures that it summons. */
  as: name.optional(),
  options: z.array(name).max(MOST_OPTIONS).default([]),
  targets,
})
export type CastChoice = z.output<typeof castChoice>

export const proposal = z.discriminatedUnion('kind', [
  castChoice.extend({ kind: z.literal('cast'), die }),
  z.strictObject({ kind: z.literal('item'), item: name, targets }),
  z.strictObject({ kind: z.literal('activity'), activity }),
  z.strictObject({ kind: z.literal('initiative'), die }),
])
export type Proposal = z.output<typeof proposal>

/** The phone makes `key` once for each form, so a double tap or a second try proposes once. */
export const proposing = z.strictObject({ key: z.string().regex(/^\w{8,40}$/), proposal })

export interface SeatOdds {
  kind: 'odds'
  /** "5d6 fire, Reflex 16 half" */
  does: string
  /** "11 mana" */
  cost: string
  /** Each from 0 to 1. */
  works: number
  harm: number
  /** What the harm is called in this system. */
  harmName: string
  /** How the odds come about, and anything that the GM would have to overrule. */
  lines: string[]
  /** Metamagic, or whatever else the system lets this caster tick for this spell. */
  options: string[]
  /** Unless one is chosen, a variant is the first, and a creature is left to the GM. */
  choice: { of: 'variant' | 'creature'; names: string[] } | null
  /** Whom it is usually for. */
  aim: 'self' | 'friends' | 'foes' | 'anyone' | 'nobody'
}

export interface SeatSpell extends Pick<SeatOdds, 'does' | 'cost' | 'works' | 'harm' | 'harmName'> {
  name: string
  level: number
}

export interface SeatGauge {
  name: string
  current: number
  max: number
  /** "full in 5 h" */
  note?: string
}

export interface SeatView {
  name: string
  calling: string
  time: string
  castingDice: DiceKind
  initiativeDice: DiceKind
  reserve: SeatGauge | null
  hp: SeatGauge | null
  /** Conditions first. */
  effects: string[]
  items: { name: string; words: string; usable: boolean }[]
  activities: { activity: Activity; name: string; chosen: boolean }[]
  turn: { round: number; acting: string | null; mine: boolean; next: boolean } | null
  spells: SeatSpell[]
  targets: { name: string; friend: boolean }[]
}

export interface Proposed {
  key: string
  words: string
  /** `unsure` if Manaboard stopped while the GM was taking it. */
  state: 'waiting' | 'taken' | 'declined' | 'undone' | 'unsure'
  /** What came of it, as far as this player may know. */
  lines: string[]
}

/** Sent whole, whenever any of it changes. A null view means that the seat's campaign is not open. */
export interface SeatPush {
  view: SeatView | null
  proposed: Proposed[]
}
