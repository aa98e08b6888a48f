import { whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { refuse, type Refusal } from '../../base/refusal'
import { count } from '../../base/words'
import type { Character } from '../../engine/campaign'
import { characterCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { emptyQueue, setQueue } from './queue'

/** The next task is 1. The one in hand has no number. */
const position = whole('A task’s number in the queue', 1, LIMITS.queue)

const notQueued = ({ name, queue = [] }: Character): Refusal =>
  refuse(
    'notQueued',
    `${name} has ${queue.length > 0 ? `only ${count(queue.length, 'task')}` : 'nothing'} queued.`,
  )

export const queueCommands = {
  moveQueued: characterCommand({ from: position, to: position }, (table, character, { from, to }) => {
    const { queue = [] } = character
    const task = queue[from - 1]
    if (!task || to > queue.length) return notQueued(character)
    if (from === to) return undefined
    setQueue(character, queue.toSpliced(from - 1, 1).toSpliced(to - 1, 0, task))
    tell(table, { type: 'queueOrdered', who: person(character), label: task.label, to })
    return undefined
  }),

  /** One task, or without a position, all of them. */
  unqueue: characterCommand({ position: position.optional() }, (table, character, asked) => {
    const { queue = [] } = character
    const task = queue[(asked.position ?? 1) - 1]
    if (!task) return notQueued(character)
    if (asked.position === undefined) emptyQueue(table, character)
    else {
      setQueue(character, queue.toSpliced(asked.position - 1, 1))
      tell(table, { type: 'tasksUnqueued', who: person(character), labels: [task.label] })
    }
    return undefined
  }),
}
