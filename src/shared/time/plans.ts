import { z } from 'zod'
import { command, GONE } from '../campaign/command'
import { duration, id, type Id } from '../campaign/fields'
import { theParty, type Campaign } from '../campaign/model'
import type { Halt } from '../campaign/question'
import { objection, refuse, type Refusal } from '../campaign/refusal'
import { tell, upheld, type Table } from '../campaign/table'
import { fightChoice, settleFight } from '../encounter/interruption'
import { peopleOf } from '../encounter/people'
import { statusOf } from '../health/body'
import { LIMITS } from '../limits'
import { advanceTo, tooFar } from './advance'
import { nextTime, timeField } from './clock'
import type { Activity, Plan } from './model'
import { planRoutine } from './plan-routine'
import { doingAt } from './routine'
import { breakSitting, endBedRest } from './tasks'
import { DAY, HOUR } from './units'

/** Where the GM means to interrupt: at a time of day, or after so long. */
const interruption = z.object({ until: timeField.optional(), after: duration.optional(), fight: fightChoice })
type Interruption = z.output<typeof interruption>

const watch = z.array(id).max(LIMITS.people).default([])

const NOTHING_INTERRUPTED = refuse('noPlan', 'No rest or journey has been interrupted.')

export const planLeft = (plan: Plan, clock: number): number =>
  plan.start + plan.seconds - (plan.suspended?.at ?? clock)

function cannotWatch(campaign: Campaign, who: Id, index: number, all: Id[]): Refusal | undefined {
  const watcher = campaign.characters[who]
  if (!watcher) return GONE
  if (!watcher.inParty) return refuse('watch', `${watcher.name} is not in the party.`)
  if (all.indexOf(who) < index) return refuse('watch', `${watcher.name} is named for two watches.`)
  const status = statusOf(watcher)
  const busy = status === 'ok' ? watcher.task?.pace === 'sitting' && watcher.task.label : status
  return busy ? objection('watch', `${watcher.name} is ${busy}, and cannot keep watch.`) : undefined
}

function suspend(table: Table, plan: Plan): void {
  const { campaign } = table
  const doing: Record<Id, Activity> = {}
  for (const { id: who } of theParty(campaign)) {
    const routine = planRoutine(plan, who)
    const activity = routine && doingAt(routine, campaign.clock).activity
    if (activity && activity !== 'none') doing[who] = activity
  }
  const awake = Object.keys(doing).filter((who) => doing[who] !== 'sleep')
  tell(table, {
    type: 'planSuspended',
    kind: plan.kind,
    left: planLeft(plan, campaign.clock),
    awake: peopleOf(campaign, awake),
  })
  plan.suspended = { at: campaign.clock, doing }
}

function follow(table: Table, plan: Plan, { until, after }: Interruption): Refusal | undefined {
  const { campaign } = table
  const end = plan.start + plan.seconds
  const halt = tooFar(campaign, end)
  if (halt) return halt
  for (const traveller of plan.travel ? theParty(campaign) : []) {
    breakSitting(table, traveller, 'travel')
    endBedRest(table, traveller)
  }
  const stop = Math.min(
    end,
    until === undefined ? end : nextTime(campaign.clock, until),
    campaign.clock + (after ?? Infinity),
  )
  advanceTo(table, stop, true)
  if (campaign.clock < end) suspend(table, plan)
  else campaign.plan = null
  return undefined
}

function begin(table: Table, asked: Omit<Plan, 'start' | 'suspended'>, cut: Interruption): Halt | undefined {
  const { campaign } = table
  const unfit = asked.watch.map((who, index, all) => cannotWatch(campaign, who, index, all))
  const halt = upheld(table, unfit) ?? settleFight(table, cut.fight)
  if (halt) return halt
  const { kind, seconds, pace, travel } = asked
  tell(table, { type: 'planBegun', kind, seconds, pace, travel, watch: peopleOf(campaign, asked.watch) })
  campaign.plan = { ...asked, start: campaign.clock, suspended: null }
  return follow(table, campaign.plan, cut)
}

export const planCommands = {
  rest: command({ seconds: duration.default(8 * HOUR), watch, ...interruption.shape }, (table, asked) =>
    begin(
      table,
      {
        kind: 'rest',
        seconds: asked.seconds,
        watch: asked.watch,
        pace: 'light',
        travel: false,
        study: false,
      },
      asked,
    ),
  ),

  pass: command(
    {
      seconds: duration.multipleOf(DAY, '“pass” takes whole days. For less, use “rest” or “+8h”.'),
      pace: z.enum(['light', 'heavy']).default('light'),
      travel: z.boolean().default(false),
      study: z.boolean().default(true),
      watch,
      ...interruption.shape,
    },
    (table, { until, after, fight, ...asked }) =>
      begin(table, { kind: 'pass', ...asked }, { until, after, fight }),
  ),

  /** Takes up an interrupted plan with all the time that it had left. */
  resume: command(interruption.shape, (table, cut) => {
    const { plan } = table.campaign
    if (!plan?.suspended) return NOTHING_INTERRUPTED
    const halt = settleFight(table, cut.fight)
    if (halt) return halt
    plan.start += table.campaign.clock - plan.suspended.at
    plan.suspended = null
    tell(table, { type: 'planResumed', kind: plan.kind, left: planLeft(plan, table.campaign.clock) })
    return follow(table, plan, cut)
  }),

  abandon: command({}, (table) => {
    const { plan } = table.campaign
    if (!plan) return NOTHING_INTERRUPTED
    tell(table, { type: 'planDropped', kind: plan.kind })
    table.campaign.plan = null
    return undefined
  }),
}
