import { isRefusal, type Refusal } from '../../base/refusal'
import type { Character } from '../campaign'
import type { Command } from '../commands'
import type { Column } from './columns'
import type { SheetField } from './sheet'

/** Figures that are never written with a sign, so either sign is a change. Fortitude +3 is not one. */
const UNSIGNED: readonly SheetField[] = [
  'level',
  'wis',
  'cha',
  'con',
  'ranks',
  'maxHp',
  'mana',
  'maxMana',
  'conDamage',
  'components',
]

/** Running figures that can fall below 0: "+3" is a change, but "−3" is where they stand. */
const BELOW_ZERO_TOO: readonly SheetField[] = ['hp', 'endurance']

function isChange({ magic }: Character, field: SheetField, text: string): boolean {
  if (BELOW_ZERO_TOO.includes(field)) return text.startsWith('+')
  // Intelligence is a score in a d20 game, and a small signed number in any other.
  const isUnsigned = field === 'int' ? magic.system === 'mana' : UNSIGNED.includes(field)
  return isUnsigned && /^[+−–-]/.test(text)
}

/** The edit that is meant by typing `text` for one field, on the sheet or after "set". */
export function typedEdit(character: Character, { field, parse }: Column, text: string): Command | Refusal {
  const who = character.id
  const value = parse(text)
  if (isRefusal(value)) return value
  if (typeof value !== 'number' || !isChange(character, field, text))
    return { type: 'editCharacter', who, sheet: { [field]: value } }
  // A pool holds parts of a point, which the sheet does not show.
  if (field === 'mana') return { type: 'setMana', who: [who], points: value, relative: true }
  return { type: 'changeFigure', who, field, by: value }
}
