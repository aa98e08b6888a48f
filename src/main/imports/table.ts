import { isRefusal, refuse, validate, type Refusal } from '@shared/campaign/refusal'
import { fromText } from '@shared/exports/csv'
import { LIMITS } from '@shared/limits'
import { columnFor, type Column } from '@shared/party/columns'
import { located, type Row } from '@shared/party/import'
import { sheet } from '@shared/party/sheet'
import { allOf } from '@shared/words'
import type { Reading, SourceColumn } from './reading'

/** How far down a title and notes may push the header. */
export const HEADER_SEARCH = 50

const clean = (cell: string): string => fromText(cell.replace(/\r\n?/g, '\n').trim())

/** What people type to mean "nothing". A name is always taken as written. */
const isBlank = (cell: string, { field }: Column): boolean =>
  cell === '' || (field !== 'name' && field !== 'player' && /^([-–—]|n\/?a)$/i.test(cell))

export const knownHeaders = (cells: readonly string[]): number =>
  cells.some((cell) => columnFor(cell)?.field === 'name') ? cells.filter(columnFor).length : 0

function readRow(place: string, cells: string[], columns: (Column | undefined)[]): Row | Refusal {
  if (cells.slice(columns.length).some(Boolean))
    return located(
      place,
      refuse('cells', 'It has more cells than the header. Put quotes round text that holds the separator.'),
    )
  const values: Record<string, unknown> = {}
  for (const [index, column] of columns.entries()) {
    const cell = cells[index] ?? ''
    if (!column || isBlank(cell, column)) continue
    const value = column.parse(cell)
    if (isRefusal(value)) return located(place, { ...value, field: column.field })
    values[column.field] = value
  }
  const read = validate(sheet, values)
  if (isRefusal(read)) return located(place, read)
  return read.name
    ? { place, sheet: read }
    : located(place, refuse('noName', 'A character needs a name.', 'name'))
}

/** Characters from the rows of a spreadsheet, whatever file held them. */
export function readTable(source: string, grid: string[][]): Reading | Refusal {
  const scores = grid.slice(0, HEADER_SEARCH).map(knownHeaders)
  const top = scores.indexOf(Math.max(1, ...scores))
  const headers = grid[top]?.map(clean)
  if (!headers) return refuse('noHeader', `${source} has no header row with a Name column.`)
  const columns = headers.map(columnFor)
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index)
  if (twice) return refuse('columnTwice', `${source}, row ${top + 1}: two columns both mean ${twice.header}.`)

  const rows: Row[] = []
  for (const [index, raw] of grid.entries()) {
    const cells = raw.map(clean)
    const repeatsHeader =
      cells.filter(Boolean).length > 1 && cells.every((cell, at) => cell === (headers[at] ?? ''))
    if (index <= top || repeatsHeader || !cells.some(Boolean)) continue
    if (rows.length === LIMITS.people)
      return refuse('limit', `${source} has more than ${LIMITS.people} characters.`)
    const row = readRow(`${source}, row ${index + 1}`, cells, columns)
    if (isRefusal(row)) return row
    rows.push(row)
  }
  if (rows.length === 0) return refuse('noRows', `${source} has a header but no characters.`)
  const ignored = headers.filter((header, index) => header && !columns[index])
  return { rows, notes: ignored.length > 0 ? [`Columns ignored: ${allOf(ignored)}.`] : [] }
}

export function tableColumns(grid: string[][]): SourceColumn[] {
  const scores = grid.slice(0, HEADER_SEARCH).map(knownHeaders)
  const top = scores.indexOf(Math.max(...scores))
  return (grid[top] ?? []).map((header, at) => ({
    header,
    field: columnFor(header)?.field ?? null,
    example: grid[top + 1]?.[at] ?? '',
  }))
}
