import { z } from 'zod'
import { duration, id, ids, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { objection, refuse, type Refusal } from '../../base/refusal'
import { nextTime, timeField } from '../../base/time-of-day'
import { DAY, HOUR } from '../../base/units'
import type { Campaign, Character } from '../../engine/campaign'
import { command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import type { Halt } from '../../kernel/question'
import { tell, upheld, type Table } from '../../kernel/table'
import { activityOf } from '../activity/activity'
import type { Activity, Plan } from '../activity/model'
import { planRoutine, takesPart } from '../activity/plan-routine'
import { breakTask, endBedRest, takesTheNight } from '../activity/tasks'
import { advanceTo, tooFar } from '../advance/advance'
import { check } from '../clock/checks'
import { doingAt } from '../clock/routine'
import { statusOf } from '../creatures/body'
import { peopleOf } from '../creatures/people'
import { everyone, theParty, wholeParty } from '../creatures/roster'
import { fightChoice, settleFight } from '../fights/interruption'
import {
  abandonWandering,
  dropAdvance,
  haltedAdvance,
  layAdvanceAside,
  resumeAdvance,
  stopsTooLate,
  stopTime,
} from './advances'
import type { PlanOpening, Resting } from './events'
import { rhythmOf, unknownEncounter, withChecks } from './wandering'

export const USUAL_REST_HOURS = 8

/** Where the GM means to interrupt: at a time of day, after so long, or as a check hits. */
const interruption = z.object({
  until: timeField.optional(),
  after: duration.optional(),
  check: check.nullish(),
  fight: fightChoice,
})
type Interruption = z.output<typeof interruption>

type Asked = Omit<Plan, 'start' | 'suspended'>

const watch = z.array(id).max(LIMITS.people).default([])

const NOTHING_INTERRUPTED = refuse('noPlan', 'No rest or journey has been interrupted.')

export function planName({ kind, travel }: Plan): string {
  if (kind === 'rest') return 'rest'
  return travel ? 'journey' : 'downtime'
}

export const planLeft = (plan: Plan, clock: number): number =>
  plan.start + plan.seconds - (plan.suspended?.at ?? clock)

const partakers = (campaign: Campaign, plan: Plan): Character[] =>
  everyone(campaign).filter((one) => takesPart(plan, one))

const beingAway = ({ name }: Character): Refusal =>
  refuse('away', `${name} is away. “${name} back” ends that.`)

function cannotRest({ characters }: Campaign, who: Id): Refusal | undefined {
  const sleeper = characters[who]
  if (!sleeper) return refuse('gone', 'Only a character with a sheet can rest.')
  return sleeper.away && beingAway(sleeper)
}

const nobodyToRest = (campaign: Campaign, { kind, who }: Asked): Refusal | undefined =>
  kind === 'rest' && !who && theParty(campaign).length === 0 && wholeParty(campaign).length > 0
    ? refuse('away', 'The whole party is away, so nobody would rest. “all back” ends that.')
    : undefined

function cannotWatch(campaign: Campaign, asked: Asked, index: number): Refusal | undefined {
  const { watch: all, travel } = asked
  const who = all[index] ?? ''
  const watcher = campaign.characters[who]
  if (!watcher) return GONE
  if (watcher.away) return beingAway(watcher)
  if (!takesPart(asked, watcher))
    return refuse('watch', `${watcher.name} is not ${asked.who ? 'among those who rest' : 'in the party'}.`)
  if (all.indexOf(who) < index) return refuse('watch', `${watcher.name} is named for two watches.`)
  const status = statusOf(watcher)
  // On the road a task is paused, and leaves the night free.
  const nightWork = !travel && takesTheNight(watcher) ? watcher.task?.label : undefined
  const busy = status === 'ok' ? nightWork : status
  return busy ? objection('watch', `${watcher.name} is ${busy}, and cannot keep watch.`) : undefined
}

/** Who rests, if not the party. Any who have gone away meanwhile are left out. */
export function resting(campaign: Campaign, { who }: Pick<Plan, 'who'>): Resting {
  const here = who?.filter((one) => !campaign.characters[one]?.away)
  return here ? { resting: peopleOf(campaign, here) } : {}
}

function suspend(table: Table, plan: Plan): void {
  const { campaign } = table
  const alarms = table.events.flatMap((event) =>
    event.type === 'alarmRang' && event.at === campaign.clock ? [event.name] : [],
  )
  const doing: Record<Id, Activity> = {}
  for (const one of partakers(campaign, plan)) {
    const routine = planRoutine(plan, one)
    const activity = routine && doingAt(routine, campaign.clock).activity
    if (activity && activity !== 'none') doing[one.id] = activity
  }
  plan.suspended = { at: campaign.clock, doing, alarms }
  const awake = theParty(campaign).filter(
    (one) => statusOf(one) === 'ok' && activityOf(campaign, one).activity !== 'sleep',
  )
  tell(table, {
    type: 'planSuspended',
    name: planName(plan),
    left: planLeft(plan, campaign.clock),
    awake: awake.map(person),
    ...resting(campaign, plan),
    alarms,
  })
}

/** A pass that lay under the rest comes back, with those who rested at their own activity. */
function endPlan(campaign: Campaign): void {
  const { plan, laidAside } = campaign
  const doing = laidAside?.suspended?.doing ?? {}
  for (const who of plan?.who ?? Object.keys(doing)) delete doing[who]
  Object.assign(campaign, { plan: laidAside, laidAside: null })
}

function drop(table: Table, plan: Plan): void {
  tell(table, { type: 'planDropped', name: planName(plan) })
  endPlan(table.campaign)
}

/** Runs a plan as far as it goes. `opening` is told first, but only once it is known how far that was. */
function follow(
  table: Table,
  plan: Plan,
  opening: PlanOpening & Resting,
  { until, after, check: asked }: Interruption,
): Refusal | undefined {
  const { campaign } = table
  const from = campaign.clock
  const told = table.events.length
  const end = plan.start + plan.seconds
  const halt = tooFar(campaign, end) ?? unknownEncounter(campaign, asked)
  if (halt) return halt
  for (const traveller of plan.travel ? theParty(campaign) : []) {
    breakTask(table, traveller, 'travel')
    endBedRest(table, traveller)
  }
  const stop = stopTime(campaign.clock, { until, after })
  const tooLate = stopsTooLate(campaign, planName(plan), stop, end)
  if (tooLate) return tooLate
  const checks = withChecks(table, rhythmOf(asked, plan.checks), (hitAt) =>
    advanceTo(table, Math.min(stop, end, hitAt), true),
  )
  if (checks) plan.checks = checks
  else delete plan.checks
  const ran = campaign.clock - from
  table.events.splice(told, 0, {
    ...opening,
    ran,
    endsAtCut: campaign.clock === end && stop === end,
    at: from,
  })
  if (campaign.clock < end) suspend(table, plan)
  else endPlan(campaign)
  return undefined
}

function begin(table: Table, asked: Asked, cut: Interruption): Halt | undefined {
  const { campaign } = table
  const unfit = [
    nobodyToRest(campaign, asked),
    ...(asked.who ?? []).map((who) => cannotRest(campaign, who)),
    ...asked.watch.map((_, index) => cannotWatch(campaign, asked, index)),
  ]
  const halt = upheld(table, unfit) ?? settleFight(table, cut.fight)
  if (halt) return halt
  const { kind, seconds, pace, travel } = asked
  if (kind === 'rest') layAdvanceAside(campaign)
  else dropAdvance(table)
  // A pass replaces any plan. A rest replaces only a rest, and lays a pass aside.
  while (campaign.plan && (kind === 'pass' || campaign.plan.kind === 'rest')) drop(table, campaign.plan)
  campaign.laidAside = campaign.plan
  const watchers = peopleOf(campaign, asked.watch)
  campaign.plan = { ...asked, start: campaign.clock, suspended: null }
  return follow(
    table,
    campaign.plan,
    { type: 'planBegun', kind, seconds, pace, travel, watch: watchers, ...resting(campaign, asked) },
    cut,
  )
}

export const planCommands = {
  /** Unless told, 8 hours; or longer, if it is to last until a later time. */
  rest: command(
    { seconds: duration.optional(), who: ids.optional(), watch, ...interruption.shape },
    (table, { until, after, check: wandering, fight, ...asked }) => {
      const question = settleFight(table, fight)
      if (question) return question
      const { clock } = table.campaign
      const seconds =
        asked.seconds ??
        Math.max(USUAL_REST_HOURS * HOUR, until === undefined ? 0 : nextTime(clock, until) - clock)
      return begin(
        table,
        {
          kind: 'rest',
          seconds,
          ...(asked.who && { who: [...new Set(asked.who)] }),
          watch: asked.watch,
          pace: 'light',
          travel: false,
          study: false,
        },
        { until, after, check: wandering, fight },
      )
    },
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
    (table, { until, after, check: wandering, fight, ...asked }) =>
      begin(table, { kind: 'pass', ...asked }, { until, after, check: wandering, fight }),
  ),

  /** Takes up an interrupted plan with all the time that it had left. */
  resume: command(interruption.shape, (table, cut) => {
    const { plan } = table.campaign
    const halted = haltedAdvance(table.campaign)
    if (halted) return resumeAdvance(table, halted, cut)
    if (!plan?.suspended) return NOTHING_INTERRUPTED
    const halt = settleFight(table, cut.fight)
    if (halt) return halt
    plan.start += table.campaign.clock - plan.suspended.at
    plan.suspended = null
    const left = planLeft(plan, table.campaign.clock)
    return follow(
      table,
      plan,
      { type: 'planResumed', name: planName(plan), left, ...resting(table.campaign, plan) },
      cut,
    )
  }),

  abandon: command({}, (table) => {
    const { plan } = table.campaign
    if (abandonWandering(table)) return undefined
    if (!plan) return NOTHING_INTERRUPTED
    drop(table, plan)
    return undefined
  }),
}
