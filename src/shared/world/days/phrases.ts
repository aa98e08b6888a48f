import { makeDiceSum } from '../../base/dice-sum'
import { parseDiceDuration, parseLength, type Length } from '../../base/duration'
import type { Id } from '../../base/fields'
import { ROUND } from '../../base/units'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type Act, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import type { MagicSystem } from '../../kernel/system'
import { ACTIVITIES, type Activity } from '../activity/model'
import type { Check } from '../clock/checks'
import { readPeople } from '../creatures/reading'
import { isCharacter, type Creature } from '../creatures/model'
import { creaturesOf } from '../creatures/people'
import { wholeParty } from '../creatures/roster'
import { imposedOn } from '../creatures/scores'
import { readCheck } from './check-phrases'

const maybeCheck = (line: Line): { check?: Check } =>
  line.take('check') ? { check: readCheck(line, anyOf()) } : {}

export function readAdvance(line: Line): Act {
  if (!line.peek().startsWith('+')) line.fail('The clock moves only forwards. Undo takes it back.')
  const { calendar } = line.campaign
  const typed =
    line.need('a length of time, such as +10m or +1h30m', (text) =>
      parseLength(text.slice(1)) === undefined ? undefined : text.slice(1),
    ) ?? ''
  const seconds = parseLength(typed, calendar) ?? 0
  const { check } = maybeCheck(line)
  if (check) return { type: 'advance', seconds, check }
  const rolled = parseDiceDuration(typed, calendar)
  if (rolled?.each === ROUND) return { type: 'advanceRounds', rounds: makeDiceSum(rolled.dice) }
  const inRounds = typeof seconds === 'number' && seconds > 0 && /^ ?\d+ ?r[a-z]*$/i.test(typed)
  return inRounds ? { type: 'advanceRounds', rounds: seconds / ROUND } : { type: 'advance', seconds }
}

const PLAN_CLAUSE = anyOf('until', 'after', 'check', 'watch', 'heavy', 'light', 'travel', 'nostudy')

/** Nothing but a clause can follow these names, so they need no commas. */
function readWatch(line: Line): Id[] {
  const watch: Id[] = []
  do watch.push(...readPeople(line, () => true).ids)
  while (!line.done && !PLAN_CLAUSE(line.peek()))
  return watch
}

function interruptions(
  line: Line,
  command: { until?: number; after?: Length; check?: Check | null },
): Record<string, () => unknown> {
  return {
    until: () => (command.until = line.time()),
    after: () => (command.after = line.duration()),
    check: () => (command.check = line.take('none') ? null : readCheck(line, PLAN_CLAUSE)),
  }
}

function readPlan(line: Line, command: CommandOf<'rest'> | CommandOf<'pass'>): Act {
  const routine = command.type === 'pass' && {
    heavy: () => (command.pace = 'heavy'),
    light: () => (command.pace = 'light'),
    travel: () => (command.travel = true),
    nostudy: () => (command.study = false),
  }
  line.clauses({
    watch: () => (command.watch = readWatch(line)),
    ...interruptions(line, command),
    ...routine,
  })
  return command
}

export const timePhrases: TablePhrase[] = [
  { usage: '+1h30m | +2r | +3d', help: 'Advance (r, s, m, h, d, w)', verbs: [], read: readAdvance },
  {
    usage: 'to dawn | noon | dusk | 14:00 | full',
    help: 'Advance to the next such time, or until everyone is full',
    verbs: ['to', 'until'],
    read: (line) =>
      line.take('full')
        ? { type: 'advanceUntilFull', ...maybeCheck(line) }
        : { type: 'advanceTo', time: line.time(), ...maybeCheck(line) },
  },
  {
    usage: '… check 10% every 4h [for ENCOUNTER, …]',
    help: 'Wandering checks on a rest, a pass or an advance',
    verbs: [],
    read: readAdvance,
  },
  {
    usage: 'rest [8h] [watch WHO, WHO] [until 01:00 | after 3h]',
    help: 'All sleep but the watch; “until” interrupts, or ends a longer rest',
    verbs: ['rest'],
    read: (line) => readPlan(line, { type: 'rest', seconds: line.maybeDuration() }),
  },
  {
    usage: 'pass 3d [heavy] [travel] [nostudy] [watch …] [until …]',
    help: 'Whole days on a routine',
    verbs: ['pass'],
    read: (line) => readPlan(line, { type: 'pass', seconds: line.duration() }),
  },
  {
    usage: 'resume [until …] [check … | check none] | abandon',
    help: 'Finish an interrupted rest, pass or advance, or drop it',
    verbs: ['resume', 'abandon'],
    read(line, verb) {
      if (verb === 'abandon') return { type: 'abandon' }
      const command: CommandOf<'resume'> = { type: 'resume' }
      line.clauses(interruptions(line, command))
      return command
    },
  },
]

/** Each system lists its own names for the activities, and understands the other's. */
const ACTIVITY_BY_VERB: Record<string, Activity> = {
  sleep: 'sleep',
  light: 'light',
  resting: 'light',
  wake: 'light',
  heavy: 'heavy',
  active: 'heavy',
}

/** Whether the only sleep that any of them could be in is magical. */
const areSpellbound = (creatures: readonly Creature[]): boolean =>
  creatures.length > 0 && creatures.every((one) => !isCharacter(one) || imposedOn(one).includes('asleep'))

/** A system's own words for the activities are offered, and the usual ones are understood too. */
export function activityPhrase({ activityNames, activityHelp }: MagicSystem): WhoPhrase {
  const own = ACTIVITIES.map((activity) => activityNames[activity].toLowerCase())
  const verbs = [...own, 'wake']
  return {
    usage: `WHO ${own.join(' | ')}`,
    help: activityHelp ?? 'Choose an activity',
    verbs,
    aliases: Object.keys(ACTIVITY_BY_VERB).filter((verb) => !verbs.includes(verb)),
    read({ campaign }, { ids }, verb) {
      if (verb === 'wake' && areSpellbound(creaturesOf(campaign, ids)))
        return { type: 'lift', who: ids, condition: 'asleep' }
      const activity = ACTIVITIES[own.indexOf(verb)] ?? ACTIVITY_BY_VERB[verb] ?? 'light'
      return { type: 'chooseActivity', who: ids, activity }
    },
  }
}

export const stopPhrase: WhoPhrase = {
  usage: 'WHO stop',
  help: 'Give up the task in hand',
  verbs: ['stop'],
  read: (_, { ids }) => ({ type: 'stopTask', who: ids }),
}

export const apartPhrases: WhoPhrase[] = [
  {
    usage: 'WHO rest [8h] [watch …] [until …]',
    help: 'A rest for these alone',
    verbs: ['rest'],
    read: (line, { ids, all }) =>
      readPlan(line, { type: 'rest', seconds: line.maybeDuration(), ...(!all && { who: ids }) }),
  },
  {
    usage: 'WHO away | back',
    help: 'Leave the party for a while, or rejoin it',
    verbs: ['away', 'back'],
    read({ campaign }, { ids, all }, verb) {
      if (verb === 'away') return { type: 'goAway', who: ids }
      return { type: 'comeBack', who: all ? [...ids, ...wholeParty(campaign).map(({ id }) => id)] : ids }
    },
  },
]
