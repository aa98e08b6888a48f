import { parseDuration } from '../../base/duration'
import { ROUND } from '../../base/units'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type Order, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import { readPeople } from '../creatures/reading'

export function readAdvance(line: Line): Order {
  if (!line.peek().startsWith('+')) line.fail('The clock moves only forwards. Undo takes it back.')
  const typed =
    line.need('a length of time, such as +10m or +1h30m', (text) =>
      parseDuration(text.slice(1)) === undefined ? undefined : text.slice(1),
    ) ?? ''
  const seconds = parseDuration(typed, line.campaign.calendar) ?? 0
  const inRounds = /^ ?\d+ ?r[a-z]*$/i.test(typed) && seconds > 0
  return inRounds ? { type: 'advanceRounds', rounds: seconds / ROUND } : { type: 'advance', seconds }
}

const PLAN_CLAUSE = anyOf('until', 'after', 'heavy', 'light', 'travel', 'nostudy')

function interruptions(line: Line, order: { until?: number; after?: number }): Record<string, () => unknown> {
  return { until: () => (order.until = line.time()), after: () => (order.after = line.duration()) }
}

function readPlan(line: Line, order: CommandOf<'rest'> | CommandOf<'pass'>): Order {
  const routine = order.type === 'pass' && {
    heavy: () => (order.pace = 'heavy'),
    light: () => (order.pace = 'light'),
    travel: () => (order.travel = true),
    nostudy: () => (order.study = false),
  }
  line.clauses({
    watch: () => (order.watch = readPeople(line, PLAN_CLAUSE).ids),
    ...interruptions(line, order),
    ...routine,
  })
  return order
}

export const timePhrases: TablePhrase[] = [
  { usage: '+1h30m | +2r | +3d', help: 'Advance (r, s, m, h, d, w)', verbs: [], read: readAdvance },
  {
    usage: 'to dawn | noon | dusk | 14:00 | full',
    help: 'Advance to the next such time, or until everyone is full',
    verbs: ['to', 'until'],
    read: (line) =>
      line.take('full') ? { type: 'advanceUntilFull' } : { type: 'advanceTo', time: line.time() },
  },
  {
    usage: 'rest [8h] [watch WHO, WHO] [until 01:00 | after 3h]',
    help: 'All sleep but the watch; “until” interrupts, or ends a longer rest',
    verbs: ['rest'],
    read: (line) =>
      readPlan(line, {
        type: 'rest',
        seconds: line.read((text) => parseDuration(text, line.campaign.calendar)),
      }),
  },
  {
    usage: 'pass 3d [heavy] [travel] [nostudy] [watch …] [until …]',
    help: 'Whole days on a routine',
    verbs: ['pass'],
    read: (line) => readPlan(line, { type: 'pass', seconds: line.duration() }),
  },
  {
    usage: 'resume [until …] | abandon',
    help: 'Finish an interrupted rest or pass, or drop it',
    verbs: ['resume', 'abandon'],
    read(line, verb) {
      if (verb === 'abandon') return { type: 'abandon' }
      const order: CommandOf<'resume'> = { type: 'resume' }
      line.clauses(interruptions(line, order))
      return order
    },
  },
]

/** Each system lists its own names for the activities, and understands the other's. */
export const activityPhrase: WhoPhrase = {
  usage: 'WHO sleep | light | heavy',
  help: 'Choose an activity',
  verbs: ['sleep', 'light', 'heavy', 'wake'],
  aliases: ['resting', 'active'],
  system: 'mana',
  read: (_, { ids }, verb) => ({
    type: 'chooseActivity',
    who: ids,
    activity: verb === 'sleep' ? verb : verb === 'heavy' || verb === 'active' ? 'heavy' : 'light',
  }),
}

export const stopPhrase: WhoPhrase = {
  usage: 'WHO stop',
  help: 'Give up the task in hand',
  verbs: ['stop'],
  read: (_, { ids }) => ({ type: 'stopTask', who: ids }),
}
