import { z } from 'zod'
import { LIMITS } from '../../base/limits'
import { plain } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character, Queued, Task } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import { followsPlan, intendedActivity, taskPause } from './activity'

/** With `then`, a task that cannot start at once joins the queue. */
export const thenField = { then: z.boolean().optional() }

export const OTHER_MAGIC = refuse('otherMagic', 'It belongs to another magic system.')

/** The task in hand, and then those that wait. */
export const tasksOf = ({ task, queue = [] }: Character): (Task | Queued)[] =>
  task ? [task, ...queue] : queue

/** Why a character starts nothing from their queue, even with no task in hand. */
export function queueWait(campaign: Campaign, character: Character): string | undefined {
  const pause = taskPause(campaign, character)
  if (pause) return pause
  if (character.casting) return 'casting'
  if (character.bedRest) return 'on bed rest'
  const isAsleep = !followsPlan(campaign, character) && intendedActivity(campaign, character) === 'sleep'
  return isAsleep ? 'asleep' : undefined
}

/** Whether a task asked for with `then` has to wait. A sleeper with nothing to do is woken, as by any task. */
export const mustWait = (campaign: Campaign, character: Character): boolean =>
  tasksOf(character).length > 0 || taskPause(campaign, character) !== undefined

export function setQueue(character: Character, queue: Queued[]): void {
  if (queue.length > 0) character.queue = queue
  else delete character.queue
}

export function enqueue(table: Table, character: Character, tasks: Queued[]): Refusal | undefined {
  if (statusOf(character) === 'dead') return refuse('dead', `${character.name} is dead.`)
  const added = tasks.map((task): Queued => (table.anyway ? { ...task, anyway: true } : task))
  const queue = [...(character.queue ?? []), ...added]
  if (queue.length > LIMITS.queue)
    return refuse(
      'limit',
      `A queue holds at most ${LIMITS.queue} tasks, and this would make ${queue.length}.`,
    )
  setQueue(character, queue)
  tell(table, { type: 'tasksQueued', who: person(character), labels: tasks.map(({ label }) => label) })
  return undefined
}

export function emptyQueue(table: Table, character: Character): void {
  const labels = character.queue?.map(({ label }) => label)
  if (!labels?.length) return
  setQueue(character, [])
  tell(table, { type: 'tasksUnqueued', who: person(character), labels })
}

function startNext(table: Table, character: Character): void {
  while (!character.task && !queueWait(table.campaign, character)) {
    const [next, ...later] = plain(character).queue ?? []
    if (!next) return
    setQueue(character, later)
    const system = table.systems[character.magic.system]
    const halt = system.startQueued
      ? system.startQueued({ ...table, anyway: next.anyway ?? false }, character, next.work)
      : OTHER_MAGIC
    if (halt)
      tell(table, { type: 'taskSkipped', who: person(character), label: next.label, why: halt.message })
  }
}

/**
 * Whoever is free takes up their next task. Only a command or a due can set someone free,
 * and this follows each, so a queue needs no due of its own.
 */
export function startQueues(table: Table): void {
  const { characters, roster } = table.campaign
  const seen = plain(characters)
  for (const who of plain(roster)) {
    const character = seen[who]?.queue && characters[who]
    if (character) startNext(table, character)
  }
}
