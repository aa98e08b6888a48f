/** Cells that hold more than one plain figure: "18/24", "+2 (+4 vs poison)". */
import { parseWhole } from '../base/cells'
import { isRefusal, refuse, type Refusal } from '../base/refusal'
import type { Sheet, SheetField } from '../engine/sheets/sheet'

export interface CellReading {
  values: Partial<Record<SheetField, unknown>>
  /** The words of the cell that went into no value. */
  leftOut?: string
}

/** Undefined if the cell is not of its form. `row` is what has been read before it. */
export type CellReader = (text: string, row: Sheet) => CellReading | Refusal | undefined

const twoFigures = (text: string): Refusal =>
  refuse('cell', `“${text}” holds more than one figure, and does not say which counts. Leave one.`)

/** A figure, then a remark in brackets, after a comma, or as a footnote's star. */
export const withRemark =
  (field: SheetField, parse: (text: string) => unknown = parseWhole): CellReader =>
  (text) => {
    const [, figure = '', remark] =
      /^([+−–-]? ?\d+%?) ?([([].*|[,;] .*|\*+|\/ ?[+−-]?\d.*)$/s.exec(text) ?? []
    if (remark === undefined) return undefined
    if (/\d/.test(remark) && !/\p{L}/u.test(remark)) return twoFigures(text)
    const value = parse(figure)
    if (isRefusal(value)) return value
    return { values: { [field]: value }, leftOut: remark.replace(/^[,;/] ?|^\((.*)\)$/s, '$1') }
  }

/** "18/24", "18 of 24" or "18 (max 24)". */
export const readGauge =
  (field: SheetField, maximum: SheetField): CellReader =>
  (text, row) => {
    const [, left, right, remark] =
      /^([+−–-]?\d+) ?(?:\/|of|out of|\((?:max\.?|of)) ?([+−–-]?\d+)\)?(?: ?hp)?(?: ?\((.*)\))?$/is.exec(
        text,
      ) ?? []
    if (left === undefined || right === undefined) return withRemark(field)(text, row)
    const current = parseWhole(left)
    const most = parseWhole(right)
    return Number(current) > Number(most)
      ? refuse('cell', `“${text}” has more left than its maximum. Write what is left first.`)
      : { values: { [field]: current, [maximum]: most }, leftOut: remark }
  }
