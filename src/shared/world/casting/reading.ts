import type { Id } from '../../base/fields'
import type { Line } from '../../kernel/line'
import { anyOf } from '../../kernel/phrase'
import { readPeople } from '../creatures/reading'
import { readSpell } from '../spells/reading'

const SHARED = ['on', 'bonus', 'taking', 'roll', 'total', 'save', 'hidden', 'shown']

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

/** Reads the clauses that a cast has in every system, and the system's `own`. */
export function readCastClauses(
  line: Line,
  command: { on?: Id[]; bonus?: number; taking?: number; total?: number; hidden?: boolean; anyway?: boolean },
  own: Record<string, () => unknown>,
): void {
  line.clauses({
    on: () => (command.on = readPeople(line, opensClause(Object.keys(own))).ids),
    ...own,
    total: () => (command.total = line.number('the total')),
    bonus: () => (command.bonus = line.number('the bonus')),
    taking: () => (command.taking = line.duration()),
    hidden: () => (command.hidden = true),
    shown: () => (command.hidden = false),
    anyway: () => (command.anyway = true),
  })
}
