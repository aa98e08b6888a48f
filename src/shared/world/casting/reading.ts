import { parseAmount } from '../../base/dice-sum'
import type { Length } from '../../base/duration'
import type { Id } from '../../base/fields'
import { nameKey } from '../../base/names'
import type { CommandOf } from '../../engine/commands'
import type { WithDice } from '../../kernel/dice-fields'
import type { Line } from '../../kernel/line'
import { anyOf, type WhoPhrase } from '../../kernel/phrase'
import { onePerson, readPeople } from '../creatures/reading'
import { readOwnItem } from '../items/phrases'
import { findSpell } from '../spells/catalogue'
import { rulesOf } from '../spells/facts'
import { choicesOf } from '../spells/outcomes'
import { readSpell } from '../spells/reading'
import { readMarks } from './marking'
import { spokenName, summonListOf } from './summoning'
import type { Landing } from './working'

const LANDING = ['on', 'for', 'saved', 'resisted', 'hit', 'missed', 'marking', 'as', 'hidden', 'shown']
const SHARED = [...LANDING, 'bonus', 'taking', 'roll', 'total', 'save']

/** Whether a word opens the next clause of a cast, given the clauses that a system adds. */
export const opensClause = (own: string[]): ((word: string) => boolean) => anyOf(...SHARED, ...own)

export function readSpellOrLevel(
  line: Line,
  spells: string[],
  ownClauses: string[],
): { spell: string } | { level: number } {
  const level = line.read((text) => /^level (-?\d+)$/i.exec(text)?.[1])
  return level === undefined
    ? { spell: readSpell(line, spells, opensClause(ownClauses)) }
    : { level: Number(level) }
}

type Clauses = Record<string, () => unknown>

/** "as cold", or "as Wolf x3" */
function readChoice(
  line: Line,
  command: WithDice<Landing> & { spell?: string },
  follows: (word: string) => boolean,
): void {
  const spell = findSpell(line.campaign, command.spell ?? '')
  line.offer(spell ? [...choicesOf(rulesOf(spell)), ...summonListOf(spell).map(spokenName)] : [])
  const ends = (rest: string): boolean => /^x ?\d/i.test(rest) || follows(nameKey(rest).split(' ')[0] ?? '')
  command.as = line.name('the choice, or the creature', { test: ends })
  command.count = line.read((text) => parseAmount(/^x ?(\d.*)$/i.exec(text)?.[1] ?? ''))
}

/** Reads the clauses that say how a spell lands, and any `own`. */
function readLanding(
  line: Line,
  command: WithDice<Landing> & { spell?: string; anyway?: boolean },
  own: Clauses,
): void {
  const follows = opensClause(Object.keys(own))
  const whoOrNone = (): Id[] => (line.take('none') ? [] : readPeople(line, follows).ids)
  // A bare "missed" means all the targets, who may be named after it.
  const missing = { isAll: false }
  line.clauses({
    on: () => (command.on = readPeople(line, follows).ids),
    ...own,
    for: () => (command.called = line.amount('the amount')),
    saved: () => (command.saved = whoOrNone()),
    resisted: () => (command.resisted = whoOrNone()),
    hit: () => (command.missed = []),
    missed: () =>
      line.done || follows(line.peek()) ? (missing.isAll = true) : (command.missed = whoOrNone()),
    marking: () => (command.marks = readMarks(line)),
    as: () => readChoice(line, command, follows),
    hidden: () => (command.hidden = true),
    shown: () => (command.hidden = false),
    anyway: () => (command.anyway = true),
  })
  if (missing.isAll) command.missed = command.on ?? []
}

/** Reads the clauses that a cast has in every system, and the system's `own`. */
export function readCastClauses(
  line: Line,
  command: WithDice<Landing> & {
    spell?: string
    bonus?: number
    taking?: Length
    total?: number
    anyway?: boolean
  },
  own: Clauses,
): void {
  readLanding(line, command, {
    ...own,
    total: () => (command.total = line.number('the total')),
    bonus: () => (command.bonus = line.number('the bonus')),
    taking: () => (command.taking = line.take('0') ? 0 : line.duration()),
  })
}

export function readFoeCast(line: Line, who: Id): CommandOf<'castAsFoe'> {
  const command: CommandOf<'castAsFoe'> = {
    type: 'castAsFoe',
    who,
    spell: readSpell(line, [], opensClause(['cl', 'dc'])),
  }
  readLanding(line, command, {
    cl: () => (command.casterLevel = line.number('the caster level')),
    dc: () => (command.saveDc = line.number('the save DC')),
  })
  return command
}

export const usePhrase: WhoPhrase = {
  usage: 'WHO use ITEM [on WHO] [for N] [saved WHO | none]',
  help: 'Use a wand, a scroll, a potion or a counter',
  verbs: ['use'],
  aliases: ['uses', 'drink', 'drinks'],
  read(line, who) {
    const item = readOwnItem(line, onePerson(line, who), opensClause([]), ({ kind }) => kind === 'charged')
    const command: CommandOf<'useItem'> = { type: 'useItem', item }
    readLanding(line, command, {})
    return command
  },
}
