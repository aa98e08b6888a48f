import { isObject, type JsonObject, type Upgrade } from './upgrade'

/** The pace that only a sitting with a gem had is named for what it means. */
function character(old: JsonObject): JsonObject {
  const { task } = old
  return isObject(task) && task.pace === 'sitting' ? { ...old, task: { ...task, pace: 'unbroken' } } : old
}

export const FORMAT_3: Upgrade = {
  character,
  keys: { order: (roster) => ({ roster }) },
}
