import { dequal } from 'dequal'
import { LIMITS } from '../../base/limits'
import { isRefusal, validate, type Refusal } from '../../base/refusal'
import type { Column, Understood } from '../../kernel/column'
import type { CellReading } from '../../kernel/figure-cells'
import { COLUMNS } from './columns'
import { sheet, type Sheet } from './sheet'

export function readCell({ field, parse, read }: Column, text: string, row: Sheet): CellReading | Refusal {
  const value = parse(text)
  if (!isRefusal(value)) return { values: { [field]: value } }
  return (text.length <= LIMITS.nameLength ? read?.(text, row) : undefined) ?? value
}

export const leftOutNotes = ({ header }: Column, text: string, { leftOut }: CellReading): string[] =>
  leftOut ? [`${header} “${text}” is read without “${leftOut}”.`] : []

/** The filled cells of a row. A figure in its own column wins over one that shares a cell. */
export function readCells(cells: ReadonlyMap<Column, string>): Understood | Refusal {
  const values: Record<string, unknown> = {}
  const notes: string[] = []
  for (const column of COLUMNS) {
    const text = cells.get(column)
    if (text === undefined) continue
    const { field, header } = column
    const cell = readCell(column, text, values)
    if (isRefusal(cell)) return { ...cell, field }
    if (field in values && !dequal(values[field], cell.values[field]))
      notes.push(`${header} is given twice, and ${text} is taken from its own column.`)
    notes.push(...leftOutNotes(column, text, cell))
    Object.assign(values, cell.values)
  }
  const read = validate(sheet, values)
  return isRefusal(read) ? read : { sheet: read, notes }
}
