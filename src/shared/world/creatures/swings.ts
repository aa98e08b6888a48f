import { z } from 'zod'
import { d20, id } from '../../base/fields'
import { DAMAGE_KINDS } from './harms'

export const RESULTS = ['miss', 'hit', 'critical'] as const
export const swingResult = z.enum(RESULTS, 'An attack is a miss, a hit or a critical.')

const damageRoll = z.object({
  dice: z.string(),
  faces: z.array(z.int()),
  value: z.int(),
  kind: z.enum(DAMAGE_KINDS).optional(),
})
export type DamageRoll = z.output<typeof damageRoll>

/** One attack roll. Every die that it could need is thrown at once, so that no ruling calls for another. */
const swing = z.object({
  name: z.string(),
  reach: z.enum(['melee', 'ranged']),
  touch: z.boolean(),
  /** A swarm makes no roll. */
  roll: z.object({ die: d20, confirm: d20, bonus: z.int(), threat: z.int() }).optional(),
  /** It lands when two of the first attack's kind do. */
  rend: z.literal(true).optional(),
  /** The first is a hit's damage, and all together are a critical hit's. */
  weapon: z.array(damageRoll),
  extras: z.array(damageRoll),
  riders: z.array(z.string()),
  /** The target's, as it stood. */
  ac: z.int().optional(),
  /** Null while it is the GM's to say, as the armour class is not known. */
  result: swingResult.nullable(),
  /** The GM's figure, in place of the weapon's dice. */
  called: z.int().min(0).optional(),
})
export type Swing = z.output<typeof swing>

export const rolledAttack = z.object({
  target: id.optional(),
  swings: z.array(swing),
  dealt: z.literal(true).optional(),
})
export type RolledAttack = z.output<typeof rolledAttack>
