import { LIMITS } from '../../base/limits'
import { plain } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { PHASES, type Due } from '../../kernel/due'
import type { MagicSystems } from '../../kernel/system'
import type { Table } from '../../kernel/table'
import { startQueues } from '../activity/queue'
import { elapseTasks, taskDues } from '../activity/tasks'
import { effectDues } from '../effects/effects'
import { releaseSummoned } from '../effects/leaving'
import { elapseFatigue, fatigueDues } from '../health/fatigue'
import { ongoingDues } from '../health/ongoing'
import { reconcile } from '../health/reconcile'
import { healthDues } from '../health/recovery'
import { elapseSleep } from '../health/sleep'
import { refillDues } from '../items/charged'

/** The next thing that will happen to each pool, body, task and item, in the order it will. */
export function dues(campaign: Campaign, systems: MagicSystems): Due[] {
  const seats = new Map(plain(campaign.roster).map((who, index) => [who, index]))
  const seat = ({ who }: Due): number => seats.get(who ?? '') ?? seats.size
  return [
    ...Object.values(systems).flatMap((system) => system.dues?.(campaign) ?? []),
    ...healthDues(campaign),
    ...fatigueDues(campaign),
    ...ongoingDues(campaign),
    ...taskDues(campaign),
    ...refillDues(campaign),
    ...effectDues(campaign),
  ].sort((a, b) => a.at - b.at || PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) || seat(a) - seat(b))
}

function elapseTo(table: Table, time: number): void {
  const seconds = time - table.campaign.clock
  if (seconds <= 0) return
  for (const system of Object.values(table.systems)) system.elapse?.(table, seconds)
  elapseSleep(table.campaign, seconds)
  elapseFatigue(table.campaign, seconds)
  elapseTasks(table.campaign, seconds)
  table.campaign.clock = time
}

/** What a due tells bears its own second, even if the clock jumps past that. */
function happen(table: Table, due: Due): void {
  const told = table.events.length
  const at = due.dated ?? Math.max(table.campaign.clock, due.at)
  due.happen(table)
  if (at !== table.campaign.clock) for (const event of table.events.slice(told)) event.at = at
}

/** Whether an alarm that stops play has rung in this act, which then takes no more time than it must. */
export const isStopped = ({ events }: Table): boolean =>
  events.some((event) => event.type === 'alarmRang' && event.stopped)

/**
 * Moves the clock to `end`, jumping from one due moment to the next. Mere news on the way needs no stop.
 * Gives false if it was `stoppable` and an alarm halted it short.
 */
export function advanceTo(table: Table, end: number, stoppable = false): boolean {
  const { campaign } = table
  // The act may have set someone free already, as by ending a fight.
  startQueues(table)
  // The alarm may have rung already, in the last round of a fight that this act ended.
  let stopped = stoppable && isStopped(table)
  while (!stopped) {
    const coming = dues(campaign, table.systems)
    const next = Math.max(campaign.clock, Math.min(end, coming.find((due) => !due.aside)?.at ?? end))
    const onTheWay = coming.filter(({ at }) => at < next)
    const onArrival = coming.filter(({ at }) => at === next)
    for (const due of onTheWay) happen(table, due)
    elapseTo(table, next)
    for (const due of onArrival) happen(table, due)
    if (onArrival.length > 0 || onTheWay.some((due) => !due.aside)) {
      releaseSummoned(campaign)
      reconcile(table)
      startQueues(table)
    }
    if (next >= end) return true
    stopped = stoppable && onArrival.some((due) => due.stops)
  }
  return false
}

export function tooFar(campaign: Campaign, end: number): Refusal | undefined {
  if (end - campaign.clock > LIMITS.advanceSeconds)
    return refuse('limit', 'That is more than 100 years, the most at once.')
  return end > LIMITS.clockSeconds ? refuse('limit', 'The clock stops at 10,000 years.') : undefined
}
