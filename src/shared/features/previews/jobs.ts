/** Follows each task through a pass, by listening in on the real rules as they run on a copy. */
import { produce } from 'immer'
import { HIGHEST } from '../../base/dice'
import type { Id } from '../../base/fields'
import type { Campaign, Character, Queued, Task } from '../../engine/campaign'
import { COMMANDS, type CommandOf } from '../../engine/commands'
import { describe } from '../../engine/describe'
import { systemOf, SYSTEMS } from '../../engine/systems'
import { Draws } from '../../kernel/draws'
import type { MagicSystem, SystemId } from '../../kernel/system'
import { openTable, type Table } from '../../kernel/table'
import { taskPause } from '../../world/activity/activity'
import type { Cost } from '../../world/activity/model'
import { queueWait, tasksOf } from '../../world/activity/queue'
import { everyone } from '../../world/creatures/roster'
import { atBest } from './at-best'
import { costLess } from './costs'

/** A task, in hand or queued, and what becomes of it. */
export interface Job {
  label: string
  fate: 'finished' | 'unfinished' | 'broken' | 'skipped' | 'waiting'
  why?: string
  /** When it is worked at. Empty for one that never starts. */
  from: number
  until: number
  /** Of its check, if it has one. */
  chance?: number
  /** What is paid for it within the pass. */
  cost: Cost
}

export interface Run {
  end: number
  jobs: Map<Id, Job[]>
}

const NO_CHANCE = 'Its check cannot succeed.'

const costOf = (campaign: Campaign, character: Character, task: Task | Queued): Cost =>
  systemOf(character).taskCost?.(campaign, task) ?? {}

function jobsOf(campaign: Campaign, character: Character): Job[] {
  const { clock } = campaign
  return tasksOf(character).map((task) => ({
    label: task.label,
    fate: task === character.task ? 'unfinished' : 'waiting',
    from: clock,
    until: clock,
    chance: systemOf(character).keptDice?.chance(campaign, character, task.work),
    cost: task === character.task ? costOf(campaign, character, task) : {},
  }))
}

/** A system that notes down each start and end in `jobs`, and otherwise does as it always does. */
function noting(system: MagicSystem, jobs: Run['jobs']): MagicSystem {
  const first = ({ id }: Character, fate: Job['fate']): Job | undefined =>
    jobs.get(id)?.find((job) => job.fate === fate)

  function end(
    table: Table,
    character: Character,
    task: Task,
    stopped: string | undefined,
    told: number,
  ): void {
    const job = first(character, 'unfinished')
    if (!job) return
    // One stage of a job has led to the next.
    if (character.task) {
      job.label = character.task.label
      return
    }
    const events = table.events.slice(told)
    const isBroken = stopped !== undefined || events.some((event) => 'broken' in event && event.broken)
    Object.assign(job, { fate: 'finished', until: table.campaign.clock })
    if (job.chance === 0) Object.assign(job, { fate: 'broken', why: NO_CHANCE, cost: {} })
    if (!isBroken) return
    // What was to be paid in the very second of a mishap is not.
    const done = task.done - Number(system.warning?.(events) !== undefined)
    job.fate = 'broken'
    job.why = describe(events)[0]?.text ?? stopped
    job.cost = costLess(job.cost, costOf(table.campaign, character, { ...task, done }))
  }

  return {
    ...system,
    startQueued(table, character, work) {
      const { campaign } = table
      const job = first(character, 'waiting')
      const chance = system.keptDice?.chance(campaign, character, work)
      const cost = costOf(campaign, character, { label: '', work })
      const halt = system.startQueued?.(table, character, work)
      const why = halt?.message ?? (chance === 0 && !character.task ? NO_CHANCE : undefined)
      const outcome = why
        ? { fate: 'skipped', why }
        : { fate: character.task ? 'unfinished' : 'finished', chance, cost }
      if (job) Object.assign(job, { from: campaign.clock, until: campaign.clock }, outcome)
      return halt
    },
    finishTask(table, character, task) {
      const told = table.events.length
      system.finishTask?.(table, character, task)
      end(table, character, task, undefined, told)
    },
    taskStopped(table, character, task, why) {
      const told = table.events.length
      system.taskStopped?.(table, character, task, why)
      end(table, character, task, why, told)
    },
  }
}

function settle(after: Campaign, character: Character, job: Job, travel: boolean): void {
  const { task } = character
  const pause = travel ? 'travelling' : (task ? taskPause : queueWait)(after, character)
  if (pause && (job.fate === 'unfinished' || job.fate === 'waiting')) job.why = `Held up: ${pause}.`
  if (job.fate !== 'unfinished' || !task) return
  job.until = after.clock
  job.cost = costLess(job.cost, costOf(after, character, task))
}

/** As if every check that can succeed does, and no wandering check hits. Undefined if the pass would be refused. */
export function runJobs(played: Campaign, pass: CommandOf<'pass'>): Run | undefined {
  const campaign = atBest(played)
  const jobs = new Map(everyone(campaign).map((one) => [one.id, jobsOf(campaign, one)]))
  const systems = { ...SYSTEMS }
  for (const name of Object.keys(systems) as SystemId[]) systems[name] = noting(SYSTEMS[name], jobs)
  const after = produce(campaign, (draft) => {
    const table = { ...openTable(campaign, draft, systems, new Draws(HIGHEST)), anyway: true }
    COMMANDS.pass.run(table, { ...pass, check: null, fight: 'end' })
  })
  if (after.clock === campaign.clock) return undefined
  for (const character of everyone(after))
    for (const job of jobs.get(character.id) ?? []) settle(after, character, job, pass.travel === true)
  return { end: after.clock, jobs }
}
