import type { CommandOf } from '../campaign/commands'
import type { Line } from '../quick-entry/line'
import { anyOf, readPeople, type TablePhrase } from '../quick-entry/phrase'
import { nextTime } from '../time/clock'
import { parseDuration } from '../time/duration'

/** The name runs up to the duration, so it may hold numbers and the word "on". */
const startsWithDuration = (rest: string): boolean =>
  parseDuration(rest.replace(/\s+(on\s.*|hidden|anyway)$/i, '')) !== undefined

const readEffect = (line: Line): string =>
  line.choose({ what: 'effect', groups: [Object.values(line.campaign.effects)] }, anyOf())?.id ?? ''

export const effectPhrases: TablePhrase[] = [
  {
    usage: 'effect NAME 1h [on WHO] [hidden]',
    help: 'Time anything, such as a torch',
    verbs: ['effect'],
    read(line) {
      const name = line.name('the effect’s name', { test: startsWithDuration })
      const order: CommandOf<'addEffect'> = { type: 'addEffect', name, seconds: line.duration() }
      line.clauses({
        on: () => (order.on = readPeople(line, anyOf('hidden')).ids),
        hidden: () => (order.hidden = true),
      })
      return order
    },
  },
  {
    usage: 'alarm NAME in 2h | at 14:00 [stop]',
    help: 'It interrupts a rest; with “stop”, any advance',
    verbs: ['alarm'],
    read(line) {
      const name = line.name(
        'the alarm’s name',
        /^(in \d[^,]*|at (\d\S*( ?[ap]m)?|dawn|noon|dusk|midnight)( stop)?)$/i,
      )
      const { clock } = line.campaign
      const when = line.take('in', 'at')
      if (!when) line.fail('Say when: “in 2h”, or “at 14:00”.')
      const seconds = when === 'at' ? nextTime(clock, line.time()) - clock : line.duration()
      return { type: 'addAlarm', name, seconds, stops: line.take('stop') !== undefined }
    },
  },
  {
    usage: 'pause | unpause EFFECT',
    help: 'Hold an effect’s time, or let it run',
    verbs: ['pause', 'unpause'],
    read: (line, verb) => ({ type: 'pauseEffect', effect: readEffect(line), paused: verb === 'pause' }),
  },
  {
    usage: 'dismiss EFFECT | ALARM',
    help: 'End it now',
    verbs: ['dismiss'],
    read(line) {
      const groups = [[...Object.values(line.campaign.effects), ...Object.values(line.campaign.alarms)]]
      return { type: 'dismiss', what: line.choose({ what: 'effect or alarm', groups }, anyOf())?.id ?? '' }
    },
  },
]
