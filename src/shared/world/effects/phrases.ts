import { parseDuration } from '../../base/duration'
import { nextTime } from '../../base/time-of-day'
import type { CommandOf } from '../../engine/commands'
import { anyOf, type TablePhrase } from '../../kernel/phrase'
import { readPeople } from '../creatures/reading'
import { readTimed, timedAlarms, timedEffects } from './naming'

/** The name runs up to the duration, so it may hold numbers and the word "on". */
const startsWithDuration = (rest: string): boolean =>
  parseDuration(rest.replace(/(\s+(on\s.*|hidden|shown|anyway))+$/is, '')) !== undefined

export const effectPhrases: TablePhrase[] = [
  {
    usage: 'effect NAME 1h [on WHO] [hidden | shown]',
    help: 'Time anything, such as a torch',
    verbs: ['effect'],
    read(line) {
      const name = line.name('the effect’s name', { test: startsWithDuration })
      const command: CommandOf<'addEffect'> = { type: 'addEffect', name, seconds: line.duration() }
      line.clauses({
        on: () => (command.on = readPeople(line, anyOf('hidden', 'shown')).ids),
        hidden: () => (command.hidden = true),
        shown: () => (command.hidden = false),
      })
      return command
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
    usage: 'pause | unpause EFFECT [#2] [on WHO]',
    help: 'Hold an effect’s time, or let it run',
    verbs: ['pause', 'unpause'],
    read(line, verb) {
      const paused = verb === 'pause'
      const { id } = readTimed(line, 'effect', timedEffects(line.campaign), (one) => one.paused !== paused)
      return { type: 'pauseEffect', effect: id, paused }
    },
  },
  {
    usage: 'dismiss EFFECT | ALARM [#2] [on WHO]',
    help: 'End it now, or only for one person',
    verbs: ['dismiss'],
    read(line) {
      const all = [...timedEffects(line.campaign), ...timedAlarms(line.campaign)]
      const { id, on } = readTimed(line, 'effect or alarm', all)
      return { type: 'dismiss', what: id, from: on }
    },
  },
]
