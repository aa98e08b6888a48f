import { parseLength, type Length } from '../../base/duration'
import { didYouMean, nameKey } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { nextTime } from '../../base/time-of-day'
import type { Command, CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, isNumeric, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import { CONDITIONS, type Condition } from '../creatures/conditions'
import type { Modifier } from '../creatures/modifiers'
import { readPeople } from '../creatures/reading'
import { readModifiers, startsWithModifier, statsOf } from '../creatures/reading-modifiers'
import { readTimed, timedAlarms, timedEffects } from './naming'

const TAIL = /(\s+(on\s.*|[+−-]\d.*|hidden|shown|anyway))+$/is

const startsWithDuration = (rest: string): boolean => parseLength(rest.replace(TAIL, '')) !== undefined

/** With a duration, the name runs up to that, so it may hold numbers and the word "on". */
function readEffectName(line: Line): string {
  const stats = statsOf(line.systems)
  const words = line.rest.split(/\s+/)
  const isTimed = words.some((_, index) => index > 0 && startsWithDuration(words.slice(index).join(' ')))
  const test = (rest: string): boolean =>
    startsWithModifier(rest, stats) ||
    (isTimed ? startsWithDuration(rest) : /^(on\s|((hidden|shown|anyway)\s*)+$)/i.test(rest))
  return line.name('the effect’s name', { test })
}

function readEffect(line: Line): Command {
  const command: CommandOf<'addEffect'> = { type: 'addEffect', name: readEffectName(line) }
  const endsPeople = (word: string): boolean =>
    (isNumeric(word) && !/^\d+(-\d+)?$/.test(word)) || anyOf('hidden', 'shown', ...CONDITIONS)(word)
  const modifiers: Modifier[] = []
  const conditions: Condition[] = []
  // The parts come in any order, so they are tried in turn until a round reads nothing.
  let unread = ''
  while (!line.done && line.rest !== unread) {
    unread = line.rest
    command.seconds ??= line.maybeDuration()
    modifiers.push(...readModifiers(line))
    for (const one of CONDITIONS) if (one === line.peek() && line.take(one)) conditions.push(one)
    line.clauses({
      on: () => (command.on = readPeople(line, endsPeople).ids),
      hidden: () => (command.hidden = true),
      shown: () => (command.hidden = false),
    })
  }
  return { ...command, ...withoutBlanks({ modifiers, conditions }) }
}

/** Not “blind”, which is how Blindness/Deafness starts. */
const OTHER_SPELLINGS: Record<string, Condition> = {
  paralysed: 'paralyzed',
  flatfooted: 'flat-footed',
  deaf: 'deafened',
  grappled: 'grappling',
}

const conditionCalled = (word: string): Condition =>
  CONDITIONS.find((one) => one === word) ?? OTHER_SPELLINGS[word] ?? 'shaken'

/** "2r", "for 2 rounds", or nothing. */
function readConditionTime(line: Line): Length | undefined {
  if (line.done || anyOf('hidden')(line.peek())) return undefined
  if (line.peek() === 'for') line.take('for')
  return line.duration()
}

export const conditionPhrases: WhoPhrase[] = [
  {
    usage: 'WHO CONDITION [1r] [hidden]',
    help: 'Such as shaken or stunned; with no time, until it is lifted',
    verbs: CONDITIONS,
    aliases: Object.keys(OTHER_SPELLINGS),
    read: (line, { ids }, verb) => ({
      type: 'impose',
      who: ids,
      condition: conditionCalled(verb),
      seconds: readConditionTime(line),
      hidden: line.take('hidden') !== undefined,
    }),
  },
  {
    usage: 'WHO not CONDITION',
    help: 'Lift it, whatever its cause',
    verbs: ['not'],
    read(line, { ids }) {
      const word =
        line.take(...CONDITIONS) ??
        line.read((text) => Object.keys(OTHER_SPELLINGS).find((one) => one === nameKey(text)))
      if (!word) line.fail(`Name a condition next.${didYouMean(line.peek(), CONDITIONS)}`)
      return { type: 'lift', who: ids, condition: conditionCalled(word ?? '') }
    },
  },
]

export const effectPhrases: TablePhrase[] = [
  {
    usage: 'effect NAME [1h] [on WHO] [+2 [TYPE] STAT]… [hidden | shown]',
    help: 'A torch, a blessing or a curse; with no time, until dismissed',
    verbs: ['effect'],
    read: readEffect,
  },
  {
    usage: 'alarm NAME in 2h | at 14:00 [stop]',
    help: 'It interrupts a rest; with “stop”, any advance',
    verbs: ['alarm'],
    read(line) {
      const name = line.name(
        'the alarm’s name',
        /^(in d?\d[^,]*|at (\d\S*( ?[ap]m)?|dawn|noon|dusk|midnight)( stop)?)$/i,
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
