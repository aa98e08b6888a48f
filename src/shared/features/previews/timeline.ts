import { roughDuration } from '../../base/duration'
import { total } from '../../base/explained'
import { DAY } from '../../base/units'
import { capitalised, percent } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { CommandOf } from '../../engine/commands'
import { person, type Person } from '../../kernel/event'
import type { Cost } from '../../world/activity/model'
import { tasksOf } from '../../world/activity/queue'
import { whenFrom } from '../../world/clock/dates'
import { statusOf } from '../../world/creatures/body'
import { everyone } from '../../world/creatures/roster'
import { costInAll, costWords } from './costs'
import { runJobs, type Job } from './jobs'

/** How far ahead the end of a queue is looked for. */
const HORIZON = 3650 * DAY

export interface Lane {
  who: Person
  jobs: Job[]
  /** Seconds with no task in hand. */
  idle: number
  cost: Cost
}

export interface Timeline {
  from: number
  /** Short of the days asked for, if something will interrupt them. */
  until: number
  /** The party, and anyone else who has a task. */
  lanes: Lane[]
  cost: Cost
  /** The fewest days in which all that can be finished is. Undefined if nothing can be. */
  enough?: number
}

export const hasTasks = (campaign: Campaign): boolean =>
  everyone(campaign).some((one) => tasksOf(one).length > 0)

function daysEnough(campaign: Campaign, pass: CommandOf<'pass'>): number | undefined {
  // Days that are interrupted are resumed, and so need be no longer.
  const unbroken = { ...campaign, alarms: {} }
  const run = runJobs(unbroken, { ...pass, seconds: HORIZON, until: undefined, after: undefined })
  const ends = [...(run?.jobs.values() ?? [])]
    .flat()
    .filter(({ fate }) => fate === 'finished' || fate === 'broken')
  const last = Math.max(campaign.clock, ...ends.map(({ until }) => until))
  return Math.ceil((last - campaign.clock) / DAY) || undefined
}

/** What a pass would do with everyone's tasks. Undefined if there are none, or it would be refused. */
export function timelineOf(campaign: Campaign, pass: CommandOf<'pass'>): Timeline | undefined {
  const run = hasTasks(campaign) ? runJobs(campaign, pass) : undefined
  if (!run) return undefined
  const lanes = everyone(campaign)
    .filter((one) => tasksOf(one).length > 0 || (one.inParty && statusOf(one) !== 'dead'))
    .map((character): Lane => {
      const jobs = run.jobs.get(character.id) ?? []
      const busy = total(jobs.map(({ from, until }) => until - from))
      const cost = costInAll(jobs.map((job) => job.cost))
      return { who: person(character), jobs, idle: run.end - campaign.clock - busy, cost }
    })
  const cost = costInAll(lanes.map((lane) => lane.cost))
  return { from: campaign.clock, until: run.end, lanes, cost, enough: daysEnough(campaign, pass) }
}

export const idleWords = ({ idle }: Lane): string => (idle > 0 ? `idle ${roughDuration(idle)}` : 'never idle')

/** All that there is to say of a job, in sentences. */
export function jobWords(campaign: Campaign, { label, fate, why, until, chance, cost }: Job): string {
  const when = whenFrom(campaign, until)
  const outcome = {
    finished: `done ${when}`,
    broken: `broken off ${when}`,
    unfinished: 'left unfinished',
    skipped: 'skipped',
    waiting: 'not begun',
  }[fate]
  return [
    `${capitalised(label)}: ${outcome}.`,
    why,
    chance && chance < 1 && `Its check succeeds ${percent(chance)} of the time.`,
    costWords(cost) && `It costs ${costWords(cost)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
