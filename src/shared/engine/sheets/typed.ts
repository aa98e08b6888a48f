import { isRefusal, type Refusal } from '../../base/refusal'
import type { Column } from '../../kernel/column'
import type { Character } from '../campaign'
import type { Command } from '../commands'
import { systemOf } from '../systems'

/** Fortitude +3 is a figure, and Con damage +2 a change. For hit points "+3" is a change, but "−3" is where they stand. */
function isChange(character: Character, { field, changesBy }: Column, text: string): boolean {
  if (!changesBy || systemOf(character).sheets.signed?.includes(field)) return false
  return changesBy === 'plus' ? text.startsWith('+') : /^[+−–-]/.test(text)
}

/** The edit that is meant by typing `text` for one field, on the sheet or after "set". */
export function typedEdit(character: Character, column: Column, text: string): Command | Refusal {
  const { field, parse, change } = column
  const who = character.id
  const value = parse(text)
  if (isRefusal(value)) return value
  if (typeof value !== 'number' || !isChange(character, column, text))
    return { type: 'editCharacter', who, sheet: { [field]: value } }
  return change?.(who, value) ?? { type: 'changeFigure', who, field, by: value }
}
