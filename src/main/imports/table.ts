import { meansNothing } from '@shared/base/cells'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import { columnFor, COLUMNS } from '@shared/engine/sheets/columns'
import { located, type Row } from '@shared/engine/sheets/import'
import { readCells } from '@shared/engine/sheets/read-cells'
import { fromText } from '@shared/features/party/csv'
import type { Column } from '@shared/kernel/column'
import { headerIn } from './header'
import { TABLE_LIMITS, tooLong, tooMany } from './limits'
import type { Reading, Source, SourceColumn, SourceTable } from './reading'

type Columns = (Column | undefined)[]

const clean = (cell: string): string => fromText(cell.trim())

const shortened = (cell: string): string => clean(cell).slice(0, LIMITS.nameLength)

/** A name is always taken as written. */
const isBlank = (cell: string, { field }: Column): boolean =>
  cell === '' || (field !== 'name' && field !== 'player' && meansNothing(cell))

function readRow(place: string, cells: string[], columns: Columns): Row | Refusal {
  if (cells.slice(columns.length).some(Boolean))
    return located(
      place,
      refuse('cells', 'It has more cells than the header. Put quotes round text that holds the separator.'),
    )
  const filled = new Map<Column, string>()
  for (const [index, column] of columns.entries()) {
    const cell = cells[index] ?? ''
    if (!column || isBlank(cell, column)) continue
    if (cell.length > TABLE_LIMITS.textLength)
      return located(place, refuse('limit', tooLong('The cell'), column.field))
    filled.set(column, cell)
  }
  const read = readCells(filled)
  if (isRefusal(read)) return located(place, read)
  return read.sheet.name
    ? { place, ...read }
    : located(place, refuse('noName', 'A character needs a name.', 'name'))
}

function chooseColumns(place: string, headers: string[], mapping: Source['mapping']): Columns | Refusal {
  const columns = headers.map((header, at) =>
    mapping ? COLUMNS.find(({ field }) => field === mapping[at]) : columnFor(header),
  )
  const stray = mapping?.findIndex((field, at) => field !== null && !columns[at]) ?? -1
  if (stray >= 0)
    return refuse('mapping', `${place}: column ${stray + 1} cannot be read as the field chosen.`)
  const twice = COLUMNS.find((column) => columns.indexOf(column) < columns.lastIndexOf(column))
  if (!twice) return columns
  const both = `${columns.indexOf(twice) + 1} and ${columns.lastIndexOf(twice) + 1}`
  return refuse('columnTwice', `${place}: columns ${both} both mean ${twice.header}.`)
}

/** Cells copied without their header start with a character, which a figure in a column of figures betrays. */
const holdsFigures = (cells: string[], columns: Columns): boolean =>
  columns.some((column, at) => typeof column?.parse(cells[at] ?? '') === 'number')

/** A spreadsheet's sums, as against someone called Total, who has a class or an activity. */
const isSums = (cells: string[], columns: Columns): boolean =>
  /^(grand |party )?totals?:?$/i.test(cells[columns.findIndex((column) => column?.field === 'name')] ?? '') &&
  columns.every(
    (column, at) => column?.field === 'name' || !column?.isText || !/\p{L}/u.test(cells[at] ?? ''),
  )

/** Characters from the rows of a spreadsheet. */
export function readTable(
  { place, grid, notes }: SourceTable,
  mapping?: Source['mapping'],
): Reading | Refusal {
  const { top, known } = headerIn(grid)
  const headers = (grid[top] ?? []).map(shortened)
  const columns = chooseColumns(`${place}, row ${top + 1}`, headers, mapping)
  if (isRefusal(columns)) return columns
  if (!columns.some((column) => column?.field === 'name'))
    return refuse(
      'noHeader',
      mapping
        ? `${place}: choose the column that holds the names.`
        : `${place} has no header row with a Name column.`,
    )
  const hasHeader = known > 0 || !holdsFigures(headers, columns)

  const rows: Row[] = []
  const sums: string[] = []
  for (const [index, raw] of grid.entries()) {
    if (index < (hasHeader ? top + 1 : top)) continue
    const cells = raw.map(clean)
    const filled = cells.filter(Boolean).length
    const repeatsHeader = hasHeader && filled > 1 && cells.every((cell, at) => cell === (headers[at] ?? ''))
    if (filled === 0 || repeatsHeader) continue
    if (rows.length > 0 && isSums(cells, columns)) {
      sums.push(`${place}: row ${index + 1} was taken for totals and left out.`)
      continue
    }
    if (rows.length === LIMITS.people) return tooMany(place)
    const row = readRow(`${place}, row ${index + 1}`, cells, columns)
    if (isRefusal(row)) return row
    rows.push(row)
  }
  if (rows.length === 0) return refuse('noRows', `${place} has a header but no characters.`)

  const ignored = headers.filter((header, at) => hasHeader && header && !columns[at])
  return {
    rows,
    notes: [
      ...notes,
      ...sums,
      ...(hasHeader && known === 0 ? [`${place}: row ${top + 1} was taken as the header.`] : []),
      ...(ignored.length > 0 ? [`Columns ignored: ${allOf(ignored)}.`] : []),
    ],
  }
}

/** Every column with its first value, and the field that it would be read as. */
export function tableColumns({ grid }: SourceTable, mapping?: Source['mapping']): SourceColumn[] {
  const { top } = headerIn(grid)
  const below = grid.slice(top + 1, top + 1 + LIMITS.people)
  return (grid[top] ?? []).map(shortened).map((header, at) => ({
    header,
    field: (mapping ? mapping[at] : columnFor(header)?.field) ?? null,
    example: shortened(below.find((cells) => cells[at]?.trim())?.[at] ?? ''),
  }))
}
