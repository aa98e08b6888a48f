import type { Explained } from '@shared/base/explained'
import { figure, signed } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { ABILITIES } from '@shared/world/creatures/abilities'
import { hitPointsOf } from '@shared/world/creatures/body'
import type { Creature } from '@shared/world/creatures/model'
import { SAVES } from '@shared/world/creatures/modifiers'
import { statOf, type Stat } from '@shared/world/creatures/stats'
import { initiativeOf } from '@shared/world/fights/joining'

export const ARMOUR_CLASSES = ['ac', 'touch', 'flatFooted'] as const

const STATS = [...ABILITIES, ...SAVES, ...ARMOUR_CLASSES, 'sr'] as const
const BONUSES: string[] = [...SAVES, 'initiative', 'concentration']

/** What a field of a sheet or stat block comes to. Null if it is unknown, or is no figure that all creatures share. */
export function figureInForce(campaign: Campaign, creature: Creature, field: string): Explained | null {
  if (field === 'initiative') return initiativeOf(campaign, creature)
  if (field === 'maxHp') return hitPointsOf(creature)?.max ?? null
  const stat = STATS.find((one) => one === field)
  return stat ? statOf(creature, stat) : null
}

interface KnownFigure<Known extends Stat> {
  stat: Known
  why: Explained
  /** Whether it differs from what is written down. */
  isMoved: boolean
}

/** Those of `stats` that are known of a creature, as they stand. */
export function knownFigures<Known extends Stat>(
  creature: Creature,
  stats: readonly Known[],
): KnownFigure<Known>[] {
  return stats.flatMap((stat) => {
    const why = statOf(creature, stat)
    return why ? { stat, why, isMoved: why.value !== creature[stat] } : []
  })
}

export const figureWords = (field: string, { value }: Explained): string =>
  BONUSES.includes(field) ? signed(value) : figure(value)
