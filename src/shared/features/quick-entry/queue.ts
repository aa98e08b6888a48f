import type { Line } from '../../kernel/line'
import type { Act, Subject, WhoPhrase } from '../../kernel/phrase'
import { onePerson } from '../../world/creatures/reading'

/** The tasks after a "then", to the end of the chain. */
function readTasks(line: Line, who: Subject): Act[] {
  const character = line.campaign.characters[onePerson(line, who)]
  const phrases =
    (character && line.systems[character.magic.system].whoPhrases?.filter(({ queues }) => queues)) ?? []
  if (phrases.length === 0) line.fail('Only a character with magic has tasks to queue.')
  const tasks: Act[] = []
  do {
    const verb = line.expect(...phrases.flatMap(({ verbs }) => verbs)) ?? ''
    const task = phrases.find(({ verbs }) => verbs.includes(verb))?.read(line, who, verb)
    if (task) tasks.push(task)
  } while (line.take('then'))
  return tasks
}

const queueing = (line: Line, who: Subject, before: Act[]): Act => ({
  type: 'queueTasks',
  who: onePerson(line, who),
  tasks: [...before, ...readTasks(line, who)],
})

/** Lets the phrase of a task go on with "then". */
export const withThen = (phrase: WhoPhrase): WhoPhrase => ({
  ...phrase,
  read(line, who, verb) {
    const first = phrase.read(line, who, verb)
    return first && phrase.queues && line.take('then') ? queueing(line, who, [first]) : first
  },
})

const NUMBER = 'the task’s number in the queue'

export const queuePhrases: WhoPhrase[] = [
  {
    usage: 'WHO then TASK [then TASK]',
    help: 'Queue tasks; “then” may also follow the first',
    verbs: ['then'],
    read: (line, who) => queueing(line, who, []),
  },
  {
    usage: 'WHO requeue N to N',
    help: 'Move a queued task; the next is 1',
    verbs: ['requeue'],
    read(line, who) {
      const from = line.number(NUMBER)
      line.expect('to')
      return { type: 'moveQueued', who: onePerson(line, who), from, to: line.number('its new number') }
    },
  },
  {
    usage: 'WHO unqueue N | all',
    help: 'Take tasks out of the queue',
    verbs: ['unqueue'],
    read: (line, who) => ({
      type: 'unqueue',
      who: onePerson(line, who),
      position: line.take('all') ? undefined : line.number(`${NUMBER}, or “all”,`),
    }),
  },
]
