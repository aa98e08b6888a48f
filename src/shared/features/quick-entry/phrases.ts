import { systemOf } from '../../engine/systems'
import type { TablePhrase, Usage, WhoPhrase } from '../../kernel/phrase'
import { assignPhrase, fudgePhrases, fudgeUsage } from '../../systems/fudge/phrases'
import { stashPhrase } from '../../systems/mana/item-phrases'
import { manaPhrases, manaUsage } from '../../systems/mana/phrases'
import { oneCharacter } from '../../world/creatures/reading'
import { activityPhrase, stopPhrase, timePhrases } from '../../world/days/phrases'
import { effectPhrases } from '../../world/effects/phrases'
import { combatantPhrases, fightPhrases } from '../../world/fights/phrases'
import { healthPhrases } from '../../world/health/phrases'
import { rulePhrase } from './rule'
import { setPhrase } from './set'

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
