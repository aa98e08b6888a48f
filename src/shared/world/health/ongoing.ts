import { valuesWhere } from '../../base/plain'
import { ROUND } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import type { Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import { creaturesOf } from '../creatures/people'
import { secondsLeft, type Effect } from '../effects/model'
import { wound } from './harm'

/** Damage that goes on from round to round. It was rolled at the cast, so time passes without dice. */

const isOwed = (effect: Effect, clock: number): boolean =>
  effect.paused === null && secondsLeft(effect, clock) <= (effect.ongoing?.amounts.length ?? 0) * ROUND

/** Gives whether any was due. */
export function landOngoing(table: Table, effect: Effect): boolean {
  const { campaign } = table
  const { ongoing } = effect
  if (!ongoing || !isOwed(effect, campaign.clock)) return false
  const amount = ongoing.amounts.shift() ?? 0
  const { kind } = ongoing
  if (ongoing.amounts.length === 0) delete effect.ongoing
  for (const creature of creaturesOf(campaign, effect.on))
    if (statusOf(creature) !== 'dead') wound(table, creature, { amount, kind, notes: [effect.name] })
  return true
}

/** In a fight it lands as the effect's place comes up, unless the clock passes that round by. */
export function ongoingDues(campaign: Campaign): Due[] {
  const burning = valuesWhere(campaign.effects, ({ ongoing }) => ongoing !== undefined)
  return burning.flatMap(({ id, on, ongoing, endsAt, paused }): Due[] => {
    if (!ongoing || endsAt === null || paused !== null) return []
    const at = endsAt - ongoing.amounts.length * ROUND + (id in campaign.fight.places ? ROUND : 0)
    function happen(table: Table): void {
      const effect = table.campaign.effects[id]
      if (effect) landOngoing(table, effect)
    }
    return [{ at, phase: 'healing', who: on[0], happen }]
  })
}
