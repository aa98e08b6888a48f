import type { Id } from '../../base/fields'
import { ROUND } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { SYSTEMS } from '../../engine/systems'
import type { Due } from '../../kernel/due'
import { dues } from '../../world/advance/advance'
import { dayIndex } from '../../world/clock/dates'
import { isDying, isSlainFoe } from '../../world/creatures/body'
import { creatureOf } from '../../world/creatures/people'
import { withoutSlain } from '../../world/effects/bearers'
import { effectLabel } from '../../world/effects/effects'
import { secondsLeft } from '../../world/effects/model'

/** Beyond this, an effect in a fight is reached by the clock rather than turn by turn. */
const TURNS_AHEAD = 20 * ROUND

export interface Coming {
  at: number
  label: string
  /** The effect or alarm, if it is one. */
  about?: Id
  stops: boolean
  /** What takes the table there. */
  reach: Command
}

/** No healing is promised to someone who may not live to see it. */
function isInDoubt(campaign: Campaign, { phase, who }: Due): boolean {
  const creature = phase === 'healing' && who ? creatureOf(campaign, who) : undefined
  return creature !== undefined && (isDying(creature) || isSlainFoe(creature))
}

/** The end of an effect is no news for the slain. */
function forTheLiving(campaign: Campaign, coming: Coming): Coming[] {
  const effect = campaign.effects[coming.about ?? '']
  const left = effect && withoutSlain(campaign, effect)
  if (left === effect) return [coming]
  return left ? [{ ...coming, label: effectLabel(campaign, left) }] : []
}

export function comingUp(campaign: Campaign): Coming[] {
  const byClock = dues(campaign, SYSTEMS)
    .filter((due) => !isInDoubt(campaign, due))
    .flatMap(({ at, label, about, stops = false }): Coming[] =>
      label === undefined ? [] : [{ at, label, about, stops, reach: { type: 'advanceUntil', at } }],
    )
  const byTurns = Object.values(campaign.effects)
    .filter(({ id, paused }) => paused === null && id in campaign.fight.places)
    .map((effect): Coming => {
      const at = campaign.clock + secondsLeft(effect, campaign.clock)
      const reach: Command =
        at - campaign.clock > TURNS_AHEAD
          ? { type: 'advanceUntil', at }
          : { type: 'outlast', effect: effect.id }
      return { at, label: effectLabel(campaign, effect), about: effect.id, stops: false, reach }
    })
  return [...byTurns, ...byClock]
    .flatMap((coming) => forTheLiving(campaign, coming))
    .sort((a, b) => a.at - b.at)
}

/** For the calendar: what falls due on each day after today. It lists alarms by themselves. */
export function dueByDay(campaign: Campaign): Map<number, Coming[]> {
  const later = comingUp(campaign).filter(
    ({ at, about = '' }) => dayIndex(at) > dayIndex(campaign.clock) && !(about in campaign.alarms),
  )
  return Map.groupBy(later, ({ at }) => dayIndex(at))
}
