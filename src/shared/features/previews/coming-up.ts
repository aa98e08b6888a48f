import type { Id } from '../../base/fields'
import { ROUND } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { SYSTEMS } from '../../engine/systems'
import { dues } from '../../world/advance/advance'
import { dayIndex } from '../../world/clock/dates'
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

export function comingUp(campaign: Campaign): Coming[] {
  const byClock = dues(campaign, SYSTEMS).flatMap(({ at, label, about, stops = false }): Coming[] =>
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
  return [...byTurns, ...byClock].sort((a, b) => a.at - b.at)
}

/** For the calendar: what falls due on each day after today. It lists alarms by themselves. */
export function dueByDay(campaign: Campaign): Map<number, Coming[]> {
  const later = comingUp(campaign).filter(
    ({ at, about = '' }) => dayIndex(at) > dayIndex(campaign.clock) && !(about in campaign.alarms),
  )
  return Map.groupBy(later, ({ at }) => dayIndex(at))
}
