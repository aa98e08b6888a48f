import type { Character } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { PLAYABLE, systemOf, SYSTEMS } from '../../engine/systems'
import type { Line } from '../../kernel/line'
import type { TablePhrase, Usage, WhoPhrase } from '../../kernel/phrase'
import type { MagicSystem } from '../../kernel/system'
import { oneCharacter } from '../../world/creatures/reading'
import { activityPhrase, stopPhrase, timePhrases } from '../../world/days/phrases'
import { effectPhrases } from '../../world/effects/phrases'
import { combatantPhrases, fightPhrases } from '../../world/fights/phrases'
import { healthPhrases } from '../../world/health/phrases'
import { rulePhrase } from './rule'
import { setPhrase } from './set'

/** Something of each playable system's, marked as that system's. */
const ofEachSystem = <T extends Usage>(own: (system: MagicSystem) => T[] | undefined): T[] =>
  PLAYABLE.flatMap((system) => (own(SYSTEMS[system]) ?? []).map((one) => ({ ...one, system })))

export const TABLE_PHRASES: readonly TablePhrase[] = [
  ...timePhrases,
  ...fightPhrases,
  ...effectPhrases,
  ...ofEachSystem(({ tablePhrases }) => tablePhrases),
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

export function readCastOf(line: Line, caster: Character): Command | undefined {
  const { casting } = systemOf(caster)
  if (!casting) line.fail(`${caster.name} has no magic.`)
  return casting?.read(line, caster)
}

export const WHO_PHRASES: readonly WhoPhrase[] = [
  {
    usage: 'WHO cast SPELL | level N [on WHO] [roll N | total N] [save N] [bonus N] [hidden | shown]',
    help: 'Cast; dice that you leave out are rolled',
    verbs: ['cast', 'casts'],
    read(line, who) {
      const caster = oneCharacter(line, who)
      return caster && readCastOf(line, caster)
    },
  },
  ...ofEachSystem((system) => [activityPhrase(system)]),
  stopPhrase,
  setPhrase,
  ...healthPhrases,
  ...combatantPhrases,
  ...ofEachSystem(({ whoPhrases }) => whoPhrases),
]

/** Every phrase, and what each system adds to those that all share. */
export const USAGE: readonly Usage[] = [
  ...WHO_PHRASES.slice(0, 1),
  ...ofEachSystem(({ casting }) => casting && [casting.usage]),
  ...WHO_PHRASES.slice(1),
  ...TABLE_PHRASES,
]

export const PHRASE_HELP = USAGE.map(({ usage, help }) => `  ${usage}\n      ${help}`).join('\n')
