import { meansNothing, parseWhole } from '../../base/cells'
import type { Id } from '../../base/fields'
import { isRefusal, validate, type Refusal } from '../../base/refusal'
import type { Column } from '../../kernel/column'
import { knownFigures } from '../../world/creatures/model'
import { blankableFigure, foeFigures, type FoeFigures } from '../../world/fights/foe-commands'
import type { Character } from '../campaign'
import type { Command } from '../commands'
import { systemOf } from '../systems'
import { leftOutNotes, readCell } from './read-cells'
import { sheet } from './sheet'

/** Fortitude +3 is a figure, and Con damage +2 a change. For hit points "+3" is a change, but "−3" is where they stand. */
function isChange(character: Character, { field, changesBy }: Column, text: string): boolean {
  if (!changesBy || systemOf(character).sheets.signed?.includes(field)) return false
  return changesBy === 'plus' ? text.startsWith('+') : /^[+−–-]/.test(text)
}

/** The edit that is meant by typing `text` for one field, on the sheet or after "set". */
export function typedEdit(character: Character, column: Column, text: string): Command | Refusal {
  const { field, parse, change } = column
  const who = character.id
  const blankable = knownFigures.keyof().safeParse(field).data
  if (blankable && (text === '' || meansNothing(text))) return { type: 'forgetFigure', who, field: blankable }
  const value = parse(text === '' && column.emptiesToZero ? '0' : text)
  if (isRefusal(value)) {
    const cell = readCell(column, text, {
      classes: character.classes.map((one) => ({ ...one, level: undefined })),
    })
    if (isRefusal(cell)) return cell
    const stated = validate(sheet, cell.values)
    if (isRefusal(stated)) return stated
    const notes = leftOutNotes(column, text, cell)
    return { type: 'editCharacter', who, sheet: stated, ...(notes.length > 0 && { notes }) }
  }
  if (typeof value !== 'number' || !isChange(character, column, text))
    return { type: 'editCharacter', who, sheet: { [field]: value } }
  return change?.(who, value) ?? { type: 'changeFigure', who, field, by: value }
}

/** The same for one figure of a foe's stat block. A blank makes it unknown. */
export function typedFoeEdit(who: Id[], field: keyof FoeFigures, text: string): Command | Refusal {
  const blankable = blankableFigure.safeParse(field).data
  if (blankable && (text === '' || meansNothing(text))) return { type: 'editFoe', who, unknown: [blankable] }
  const isText = foeFigures.shape[field].safeParse('').success
  const value = isText ? text : parseWhole(text)
  return isRefusal(value) ? value : { type: 'editFoe', who, figures: { [field]: value } }
}
