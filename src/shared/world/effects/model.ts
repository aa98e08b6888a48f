import { z } from 'zod'
import { roughDuration } from '../../base/duration'
import { id, listOf, moment, name } from '../../base/fields'
import { ladderOf } from '../creatures/conditions'
import { DAMAGE_KINDS } from '../creatures/harms'
import { influenceFields } from '../creatures/model'
import { modifierWords } from '../creatures/modifiers'

export const effect = z.object({
  id,
  name,
  /** Characters or foes; nobody, for a torch. */
  on: z.array(id),
  /** The names of foes whom it is on, and who have left the fight. */
  absent: z.array(name).optional(),
  ...influenceFields,
  /** Of a spell that can be dispelled. */
  casterLevel: z.int().min(1).optional(),
  /** The save that its bearers may try on each turn: "Will 15". */
  saveEnds: name.optional(),
  /** Damage still to land, one amount a round, the last with a round of the effect left. */
  ongoing: z.object({ kind: z.enum(DAMAGE_KINDS).optional(), amounts: listOf(z.int().min(0)) }).optional(),
  /** Negative levels that fade as it ends. They are known from any others by when their save would be due. */
  fading: z.object({ levels: z.int().min(1), saveDue: moment }).optional(),
  /** Null if it lasts until it is dismissed. */
  endsAt: moment.nullable(),
  /** While paused, the seconds that it has left. */
  paused: z.int().min(0).nullable(),
  /** Kept from the players' screen. */
  hidden: z.boolean(),
})
export type Effect = z.output<typeof effect>
export type Fading = NonNullable<Effect['fading']>

export const alarm = z.object({
  id,
  name,
  at: moment,
  stops: z.boolean(),
  /** Whether it was set on a date, which it keeps as the months are edited, or as a countdown. */
  dated: z.boolean().optional(),
})

/** Infinity for one that lasts until it is dismissed. */
export const secondsLeft = ({ paused, endsAt }: Effect, clock: number): number =>
  paused ?? Math.max(0, (endsAt ?? Infinity) - clock)

/** "Haste · 4 rounds", or the name alone. */
export function withTimeLeft(effect: Effect, clock: number): string {
  return effect.endsAt === null
    ? effect.name
    : `${effect.name} · ${roughDuration(secondsLeft(effect, clock))}`
}

/** Whether it is a fatigue or an exhaustion with no duration of its own. */
export const tiresUntilRest = ({ endsAt, conditions = [] }: Effect): boolean =>
  endsAt === null && ladderOf('fatigued').some((one) => conditions.includes(one))

export type Influences = Pick<Effect, keyof typeof influenceFields>

/** Whether it does anything to those whom it is on. */
export const hasInfluence = ({ modifiers = [], conditions = [], grants }: Influences): boolean =>
  modifiers.length > 0 || conditions.length > 0 || grants !== undefined

/** "shaken, +2 morale saves" */
export const influenceWords = ({ modifiers = [], conditions = [], grants }: Influences): string =>
  [...conditions, ...modifiers.map(modifierWords), ...(grants ? [grants] : [])].join(', ')
