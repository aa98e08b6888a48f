import { z } from 'zod'
import type { Part } from '../../base/explained'
import { name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { nameKey } from '../../base/names'
import { signed } from '../../base/words'
import { ABILITIES } from './abilities'

/** A modifier is an amount, a type and a stat. Spells, conditions, the GM's effects and worn items all carry the same kind. */

export const MODIFIER_TYPES = [
  'alchemical',
  'armor',
  'circumstance',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'inherent',
  'insight',
  'luck',
  'morale',
  'natural',
  'profane',
  'racial',
  'resistance',
  'sacred',
  'shield',
  'size',
] as const
export type ModifierType = (typeof MODIFIER_TYPES)[number]

export const SAVES = ['fortitude', 'reflex', 'will'] as const
export type Save = (typeof SAVES)[number]

/** As they are typed. A magic system may add its own. */
export const COMMON_STATS = [
  ...ABILITIES,
  ...SAVES,
  'saves',
  'skills',
  'casting',
  'concentration',
  'checks',
  'initiative',
  'ac',
  'attack',
  'damage',
  'caster level',
  'save dc',
  'failure',
  'sr',
]

export const typedModifier = z.object({
  amount: whole('A modifier', -100, 100),
  type: z.enum(MODIFIER_TYPES, 'That is no type of modifier.').optional(),
  stat: name,
  /** "against fear". Manaboard cannot tell when that is, so it is listed and not counted. */
  when: name.optional(),
})
export type Modifier = z.output<typeof typedModifier>

export const modifiers = z
  .array(typedModifier)
  .max(LIMITS.modifiers, `One thing carries at most ${LIMITS.modifiers} modifiers.`)

/** "+2 morale saves" */
export const modifierWords = ({ amount, type, stat, when }: Modifier): string =>
  [signed(amount), type, stat, when].filter(Boolean).join(' ')

export interface Sourced extends Modifier {
  source: string
}

const addsUp = ({ type }: Modifier): boolean =>
  type === undefined || type === 'dodge' || type === 'circumstance'

/** Of those with one key, only the largest counts. Bonuses and penalties never meet. */
const rivalry = (one: Sourced): string =>
  [Math.sign(one.amount), one.type, ...(addsUp(one) ? [nameKey(one.source), one.stat] : [])].join()

/** The parts that modifiers add to one stat. The result does not depend on the order in which they came. */
export function stacked(all: readonly Sourced[]): Part[] {
  const counted = new Set<string>()
  return all
    .toSorted(
      (a, b) =>
        Math.abs(b.amount) - Math.abs(a.amount) || b.amount - a.amount || a.source.localeCompare(b.source),
    )
    .map((one): Part => {
      const remarks = [one.type, one.when && `only ${one.when}`].filter(Boolean).join(', ')
      const struck = one.when !== undefined || counted.has(rivalry(one))
      if (!struck) counted.add(rivalry(one))
      return [one.amount, remarks ? `${one.source} (${remarks})` : one.source, struck]
    })
}
