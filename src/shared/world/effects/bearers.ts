/** Whom an effect is on: those who are here, by id, and foes who have left the fight, by name. */
import type { Id } from '../../base/fields'
import type { Named } from '../../base/names'
import { valuesWhere } from '../../base/plain'
import { upon } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { isSlainFoe } from '../creatures/body'
import { peopleOf } from '../creatures/people'
import { hasInfluence, type Effect } from './model'

export const bearersOf = (campaign: Campaign, { on, absent = [] }: Effect): Named[] => [
  ...peopleOf(campaign, on),
  ...absent.map((name) => ({ name })),
]

/** "Torch on Ilsa" */
export const effectTitle = (campaign: Campaign, effect: Effect): string =>
  `${effect.name}${upon(bearersOf(campaign, effect))}`

/** A spell or a condition is nothing to the slain. A bare timer of the GM's may be for their rising as a wight. */
export const needsLife = (effect: Effect): boolean => hasInfluence(effect) || effect.casterLevel !== undefined

/** The effect on those to whom it still matters. Undefined if it is on slain foes alone. */
export function withoutSlain({ foes }: Campaign, effect: Effect): Effect | undefined {
  if (!needsLife(effect)) return effect
  const on = effect.on.filter((who) => !(foes[who] && isSlainFoe(foes[who])))
  if (on.length === effect.on.length) return effect
  return on.length > 0 || effect.absent?.length ? { ...effect, on } : undefined
}

/** The effect as it stands once these foes have gone: it runs on, and remembers their names. */
export function withoutFoes(campaign: Campaign, effect: Effect, foes: readonly Id[]): Effect {
  const leaving = effect.on.filter((who) => foes.includes(who))
  if (leaving.length === 0) return effect
  return {
    ...effect,
    on: effect.on.filter((who) => !leaving.includes(who)),
    absent: [...(effect.absent ?? []), ...peopleOf(campaign, leaving).map(({ name }) => name)],
  }
}

export function rememberFoes(campaign: Campaign, foes: readonly Id[]): void {
  for (const effect of valuesWhere(campaign.effects, ({ on }) => on.some((who) => foes.includes(who))))
    campaign.effects[effect.id] = withoutFoes(campaign, effect, foes)
}
