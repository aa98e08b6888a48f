import type { Line } from '../quick-entry/line'
import type { Order, TablePhrase, WhoPhrase } from '../quick-entry/phrase'
import { parseDuration } from './duration'

export function readAdvance(line: Line): Order {
  if (!line.peek().startsWith('+')) line.fail('The clock moves only forwards. Undo takes it back.')
  const seconds = line.need('a length of time, such as +10m or +1h30m', (text) =>
    parseDuration(text.slice(1)),
  )
  return { type: 'advance', seconds: seconds ?? 0 }
}

export const timePhrases: TablePhrase[] = [
  { usage: '+1h30m | +2r | +3d', help: 'Advance (r, s, m, h, d, w)', verbs: [], read: readAdvance },
  {
    usage: 'to dawn | noon | dusk | 14:00',
    help: 'Advance to the next such time',
    verbs: ['to'],
    read: (line) => ({ type: 'advanceTo', time: line.time() }),
  },
]

export const activityPhrase: WhoPhrase = {
  usage: 'WHO sleep | light | heavy',
  help: 'Choose an activity',
  verbs: ['sleep', 'light', 'heavy', 'resting', 'active'],
  read: (_, { ids }, verb) => ({
    type: 'chooseActivity',
    who: ids,
    activity: verb === 'sleep' ? verb : verb === 'light' || verb === 'resting' ? 'light' : 'heavy',
  }),
}

export const stopPhrase: WhoPhrase = {
  usage: 'WHO stop',
  help: 'Give up the task in hand',
  verbs: ['stop'],
  read: (_, { ids }) => ({ type: 'stopTask', who: ids }),
}
