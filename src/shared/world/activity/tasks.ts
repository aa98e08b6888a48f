import { plain } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character, Task } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { accrued, accruedAt, type Rates } from '../clock/routine'
import { everyone } from '../creatures/roster'
import { routineOf, taskPause, wake } from './activity'
import { hasWatch } from './plan-routine'

function progressRates(campaign: Campaign, character: Character, task: Task): Rates {
  if (taskPause(campaign, character)) return {}
  if (task.pace === 'asleep') return { sleep: 1 }
  return { sleep: task.pace === 'days' ? 1 : 0, light: 1, heavy: 1 }
}

/** Null while the task is not moving. */
export function taskEnd(campaign: Campaign, character: Character): number | null {
  const { task } = character
  if (!task) return null
  const rates = progressRates(campaign, character, task)
  return accruedAt(routineOf(campaign, character), rates, campaign.clock, task.seconds - task.done)
}

/** `deed` is the phrase for what was asked, if that could be queued: "copy Fly". */
export function alreadyBusy({ name, task }: Character, deed?: string): Refusal | undefined {
  if (!task) return undefined
  const queue = deed ? `, and “${name} then ${deed}” queues this` : ''
  return refuse('busy', `${name} is already ${task.label}. “${name} stop” ends that${queue}.`)
}

/** Whether the task in hand sets the character's hours, and so leaves none for a watch. */
export const takesTheNight = ({ task }: Character): boolean =>
  task?.pace === 'unbroken' || task?.pace === 'asleep'

export function endBedRest(table: Table, character: Character): void {
  if (!character.bedRest) return
  character.bedRest = null
  tell(table, { type: 'bedRest', who: person(character), resting: false, care: false })
}

export function startTask(
  table: Table,
  character: Character,
  task: Omit<Task, 'done'>,
  costs?: string,
): void {
  tell(table, {
    type: 'taskStarted',
    who: person(character),
    label: task.label,
    seconds: task.seconds,
    costs,
    pause: taskPause(table.campaign, character),
  })
  wake(table, character)
  endBedRest(table, character)
  character.task = { ...task, done: 0 }
  const { plan, clock } = table.campaign
  if (plan && takesTheNight(character) && hasWatch(plan, character, clock, clock + task.seconds))
    tell(table, { type: 'watchMissed', who: person(character), label: task.label })
}

/** Takes the task off its owner, as plain data that events may keep. */
function takeTask(character: Character): Task | null {
  const { task } = plain(character)
  character.task = null
  return task
}

export function stopTask(table: Table, character: Character, why: string): void {
  const task = takeTask(character)
  if (!task) return
  // The breaking of such a task has more to it, which its system tells.
  if (task.pace !== 'unbroken')
    tell(table, { type: 'taskStopped', who: person(character), label: task.label, why })
  table.systems[character.magic.system].taskStopped?.(table, character, task, why)
}

/** Ends a task that cannot pause. Any other goes on. */
export function breakTask(table: Table, character: Character, why: string): void {
  if (character.task?.pace === 'unbroken') stopTask(table, character, why)
}

/** What casting does to anyone, whatever the system. */
export function rouseToCast(table: Table, character: Character): void {
  wake(table, character)
  breakTask(table, character, 'a cast')
  endBedRest(table, character)
}

export function elapseTasks(campaign: Campaign, seconds: number): void {
  for (const character of everyone(campaign)) {
    const { task } = character
    if (!task) continue
    const rates = progressRates(campaign, character, task)
    task.done += accrued(routineOf(campaign, character), rates, campaign.clock, campaign.clock + seconds)
  }
}

export function taskDues(campaign: Campaign): Due[] {
  return everyone(campaign).flatMap((character): Due[] => {
    const at = taskEnd(campaign, character)
    if (at === null || !character.task) return []
    const happen = (table: Table): void => {
      const task = takeTask(character)
      if (task) table.systems[character.magic.system].finishTask?.(table, character, task)
    }
    const label = `${character.name} finishes ${character.task.label}`
    return [{ at, phase: 'tasks', who: character.id, label, happen }]
  })
}
