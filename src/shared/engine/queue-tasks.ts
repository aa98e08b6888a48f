import { z } from 'zod'
import { id } from '../base/fields'
import { LIMITS } from '../base/limits'
import { isRefusal, refuse, validate } from '../base/refusal'
import type { CommandRule } from '../kernel/command'
import { tell } from '../kernel/table'
import { rollFields } from '../world/rolls/rolling'
import { SYSTEMS } from './systems'

const TASK_COMMANDS = new Map(
  Object.values(SYSTEMS).flatMap(({ taskCommands = {} }) => Object.entries(taskCommands)),
)

const request = z.looseObject({
  who: id,
  tasks: z
    .array(z.looseObject({ type: z.string() }))
    .min(1, 'Name a task.')
    .max(LIMITS.queue, `A queue holds at most ${LIMITS.queue} tasks.`),
})

/** Several task commands as one act, each with `then`. Any other field answers a question, and goes to each. */
export const queueTasks: CommandRule<{ who: string; tasks: { type: string }[] }> = {
  run(table, input) {
    const fields = validate(request, input)
    if (isRefusal(fields)) return fields
    const { who, tasks, ...answers } = fields
    for (const task of tasks) {
      const rule = TASK_COMMANDS.get(task.type)
      if (!rule) return refuse('noTask', 'That cannot be queued.')
      const rolled = rollFields(table, task)
      if (isRefusal(rolled)) return rolled
      const halt = rule.run(table, { ...answers, ...task, ...rolled.numbers, who, then: true })
      if (halt) return halt
      for (const roll of rolled.rolls) tell(table, roll)
    }
    return undefined
  },
}
