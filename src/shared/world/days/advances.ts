import { z } from 'zod'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { nextTime } from '../../base/time-of-day'
import type { Campaign } from '../../engine/campaign'
import type { Halt } from '../../kernel/question'
import { tell, type Table } from '../../kernel/table'
import { advanceTo, tooFar } from '../advance/advance'
import { check, type Check, type Goal, type Rhythm, type Wandering } from '../clock/checks'
import { whenFrom } from '../clock/dates'
import { theParty } from '../creatures/roster'
import { fightChoice, settleFight } from '../fights/interruption'
import { forgetHit, rhythmOf, unknownEncounter, withChecks } from './wandering'

/** What any advance may be given. */
export const manner = z.object({ fight: fightChoice, check: check.optional() })
type Manner = z.output<typeof manner>

type Halted = NonNullable<Wandering['halted']>

/** When the last of the party's reserves will be full, as things stand. */
const allFullAt = ({ campaign, systems }: Table): number =>
  Math.max(0, ...theParty(campaign).map((one) => systems[one.magic.system].fullAt?.(campaign, one) ?? 0))

/** The seconds to a goal, where that can be known beforehand. */
export function secondsTo(goal: Goal, clock: number): number | undefined {
  if (goal === 'full') return undefined
  return 'at' in goal ? goal.at - clock : goal.seconds
}

/** When the GM means to interrupt: at a time of day or after so long, whichever is sooner. Infinity for never. */
export function stopTime(
  clock: number,
  { until, after = Infinity }: { until?: number; after?: number },
): number {
  return Math.min(until === undefined ? Infinity : nextTime(clock, until), clock + after)
}

/** Refuses to interrupt something that will be over by then. */
export const stopsTooLate = (
  campaign: Campaign,
  what: string,
  stop: number,
  end: number,
): Refusal | undefined =>
  stop > end && stop !== Infinity
    ? refuse('tooLate', `The ${what} is over at ${whenFrom(campaign, end)}, before then.`)
    : undefined

/** An advance that was stopped short, unless the clock has got there by other means. */
function unfinishedAdvance({ wandering, clock }: Campaign): Halted | undefined {
  const halted = wandering?.halted
  return halted && (secondsTo(halted.goal, clock) ?? 1) > 0 ? halted : undefined
}

/** The advance that `resume` would take up. */
export function haltedAdvance(campaign: Campaign): Halted | undefined {
  const halted = unfinishedAdvance(campaign)
  return halted?.laidAside && campaign.plan?.kind === 'rest' ? undefined : halted
}

export function layAdvanceAside({ wandering }: Campaign): void {
  if (wandering?.halted) wandering.halted.laidAside = true
}

export const canResume = (campaign: Campaign): boolean => Boolean(campaign.plan ?? haltedAdvance(campaign))

/** Whether there is anything to resume or to drop. */
export const isInterrupted = (campaign: Campaign): boolean =>
  canResume(campaign) || campaign.wandering?.hit !== undefined

export function dropAdvance(table: Table): void {
  const { campaign } = table
  if (unfinishedAdvance(campaign)) tell(table, { type: 'planDropped', name: 'advance' })
  delete campaign.wandering?.halted
}

/** With no plan to drop, this may be all that `abandon` has to do. Gives whether it was. */
export function abandonWandering(table: Table): boolean {
  const { campaign } = table
  const hit = campaign.wandering?.hit
  forgetHit(campaign)
  if (haltedAdvance(campaign)) {
    dropAdvance(table)
    return true
  }
  if (!hit || campaign.plan) return false
  tell(table, { type: 'hitPassedOver' })
  return true
}

/** Moves the clock towards the goal, no further than `stop`. Gives what is left to do, if anything. */
function moveTowards(table: Table, goal: Goal, checks?: Rhythm, stop = Infinity): Halted | Halt | undefined {
  const { campaign } = table
  const from = campaign.clock
  const told = table.events.length
  const seconds = secondsTo(goal, from)
  // The time when all are full is asked again after each stop, until it is no longer ahead.
  const end = (): number => (seconds === undefined ? allFullAt(table) : from + seconds)
  const halt = tooFar(campaign, end())
  if (halt || end() <= from) return halt
  const beat = withChecks(table, checks, (hitAt) => {
    const next = (): number => Math.min(end(), hitAt, stop)
    while (next() > campaign.clock && !tooFar(campaign, next())) {
      const arrived = advanceTo(table, next(), true)
      if (!arrived) break
    }
  })
  if (campaign.clock > from)
    table.events.splice(told, 0, { type: 'advanced', seconds: campaign.clock - from, at: from })
  const left = end() - campaign.clock
  if (left <= 0) return undefined
  const onward = goal !== 'full' && 'seconds' in goal ? { seconds: left } : goal
  return tooFar(campaign, end()) ?? withoutBlanks({ goal: onward, checks: beat })
}

function keepForLater(table: Table, left: Halted | Halt | undefined): Halt | undefined {
  if (!left || 'kind' in left) return left
  const { wandering, clock } = table.campaign
  if (wandering) wandering.halted = left
  tell(table, withoutBlanks({ type: 'advanceHalted', left: secondsTo(left.goal, clock) }))
  return undefined
}

/** Only an advance with checks can be resumed. */
export function advance(table: Table, { fight, check: asked }: Manner, goal: Goal): Halt | undefined {
  const halt = unknownEncounter(table.campaign, asked) ?? settleFight(table, fight)
  if (halt) return halt
  if (asked) dropAdvance(table)
  const left = moveTowards(table, goal, rhythmOf(asked))
  if (isRefusal(left)) return left
  return asked && keepForLater(table, left)
}

interface Resumption {
  until?: number
  after?: number
  fight?: Manner['fight']
  check?: Check | null
}

export function resumeAdvance(table: Table, { goal, checks }: Halted, asked: Resumption): Halt | undefined {
  const { campaign } = table
  const halt = unknownEncounter(campaign, asked.check) ?? settleFight(table, asked.fight)
  if (halt) return halt
  const { clock } = campaign
  const stop = stopTime(clock, asked)
  const end = clock + (secondsTo(goal, clock) ?? Infinity)
  const tooLate = stopsTooLate(campaign, 'advance', stop, end)
  if (tooLate) return tooLate
  delete campaign.wandering?.halted
  forgetHit(campaign)
  const left = moveTowards(table, goal, rhythmOf(asked.check, checks), stop)
  if (!left && campaign.clock === clock) tell(table, { type: 'planDropped', name: 'advance' })
  return keepForLater(table, left)
}
