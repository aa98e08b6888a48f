import { systemOf } from '../campaign/systems'
import { effectPhrases } from '../effects/phrases'
import { combatantPhrases, fightPhrases } from '../encounter/phrases'
import { assignPhrase, fudgePhrases, fudgeUsage } from '../fudge/phrases'
import { healthPhrases } from '../health/phrases'
import { stashPhrase } from '../mana/item-phrases'
import { manaPhrases, manaUsage } from '../mana/phrases'
import { setPhrase } from '../party/phrases'
import { rulePhrase } from '../rules/phrases'
import { activityPhrase, stopPhrase, timePhrases } from '../time/phrases'
import { oneCharacter, type TablePhrase, type Usage, type WhoPhrase } from './phrase'

export const TABLE_PHRASES: readonly TablePhrase[] = [
  ...timePhrases,
  ...fightPhrases,
  ...effectPhrases,
  stashPhrase,
  assignPhrase,
  rulePhrase,
  {
    usage: 'note TEXT',
    help: 'Write in the log',
    verbs: ['note'],
    read: (line) => ({ type: 'note', text: line.name('the note') }),
  },
  {
    usage: 'begin',
    help: 'Mark the start of play, for the recap',
    verbs: ['begin'],
    read: () => ({ type: 'beginPlay' }),
  },
  { usage: 'undo', help: 'Take back the last act', verbs: ['undo'], read: () => ({ type: 'undo' }) },
  {
    usage: 'redo',
    help: 'Do it again, with the same rolls',
    verbs: ['redo'],
    read: () => ({ type: 'redo' }),
  },
]

export const WHO_PHRASES: readonly WhoPhrase[] = [
  {
    usage: 'WHO cast SPELL | level N [on WHO] [roll N | total N] [save N] [bonus N] [hidden | shown]',
    help: 'Cast; dice that you leave out are rolled',
    verbs: ['cast', 'casts'],
    read(line, who) {
      const caster = oneCharacter(line, who)
      return caster && systemOf(caster).readCast(line, caster)
    },
  },
  activityPhrase,
  stopPhrase,
  setPhrase,
  ...healthPhrases,
  ...combatantPhrases,
  ...manaPhrases,
  ...fudgePhrases,
]

/** Every phrase, and what each system adds to those that all share. */
export const USAGE: readonly Usage[] = [
  ...WHO_PHRASES.slice(0, 1),
  ...manaUsage,
  ...fudgeUsage,
  ...WHO_PHRASES.slice(1),
  ...TABLE_PHRASES,
]

export const PHRASE_HELP = USAGE.map(({ usage, help }) => `  ${usage}\n      ${help}`).join('\n')
