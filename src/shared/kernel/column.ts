import { makeList, parseList, parseWhole } from '../base/cells'
import type { Id } from '../base/fields'
import type { Refusal } from '../base/refusal'
import type { Command } from '../engine/commands'
import type { Sheet, SheetField } from '../engine/sheets/sheet'
import { withRemark, type CellReader } from './figure-cells'

/** A field of the sheet: a column of the party CSV, a box on the page, and a word after "set". */
export interface Column extends Traits {
  field: SheetField
  header: string
  /** Other headers that people give it. */
  aliases: string[]
  /** Text that a spreadsheet must not take for a formula. */
  isText: boolean
  parse: (text: string) => unknown
  make: (sheet: Sheet) => string
}

/** A sheet as it was meant, and what the GM should be told of that reading. */
export interface Understood {
  sheet: Sheet
  notes: string[]
}

interface Traits {
  /** For a cell that holds more than its one plain value. */
  read?: CellReader
  /** The field that it follows in the CSV, if it does not follow the one listed before it. */
  after?: SheetField
  /** When a typed sign means a change: always; or only a plus, for a figure that can fall below 0. */
  changesBy?: 'either sign' | 'plus'
  /** Its own command for such a change. */
  change?: (who: Id, by: number) => Command
  /** Its value moved by so much, if that is not a plain number. */
  moved?: (sheet: Sheet, by: number) => unknown
  /** Whether it is marked as assumed until the GM types it. */
  assumable?: true
  /** For a total that rests on other figures, so that a change is offered: the least that it can be. */
  total?: { least: number }
  /** For a maximum, the running figure that stands for it when that comes alone. */
  maximumOf?: SheetField
  /** For a count of harm or the like, of which an emptied box means none. */
  emptiesToZero?: true
  /** Whether it is a list of names. */
  isList?: true
  /** Whether a blank follows so plainly from the rest that an import need not mention it. */
  obvious?: true
  /** For a column that is exported only when a row could not be read back without it. */
  needed?: (sheet: Sheet) => boolean
}

export function column<Field extends SheetField>(
  field: Field,
  [header = '', ...aliases]: string[],
  cell: {
    parse: (text: string) => Sheet[Field] | Refusal
    make: (value: NonNullable<Sheet[Field]>) => string
  },
  traits: Traits = {},
): Column {
  function make(sheet: Sheet): string {
    const value = sheet[field]
    return value === undefined ? '' : cell.make(value)
  }
  return { ...traits, field, header, aliases, isText: true, parse: cell.parse, make }
}

type FieldOf<Value> = { [Field in SheetField]-?: Value extends Sheet[Field] ? Field : never }[SheetField]

const onOneLine = (cell: string): string => cell.replace(/\s+/g, (gap) => (/[\t\n]/.test(gap) ? ' ' : gap))

export const textColumn = (field: FieldOf<string>, headers: string[], traits?: Traits): Column =>
  column(field, headers, { parse: onOneLine, make: String }, traits)

export const numberColumn = (
  field: FieldOf<number>,
  headers: string[],
  traits?: Traits,
  parse = parseWhole,
): Column => ({
  ...column(field, headers, { parse, make: String }, { read: withRemark(field, parse), ...traits }),
  isText: false,
})

export const listColumn = (field: FieldOf<string[]>, headers: string[], traits?: Traits): Column =>
  column(field, headers, { parse: parseList, make: makeList }, { ...traits, isList: true })
