/** Where a table's header is, and what each of its columns is read as. */
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { columnFor, COLUMNS } from '@shared/engine/sheets/columns'
import { fromText } from '@shared/features/party/csv'
import { headerIn } from './header'
import type { Grid, Source, SourceColumn, SourceTable } from './reading'
import { isLowerTier, joinedTiers } from './tiers'
import { withNumberedClasses, withPlayers, type Columns } from './twins'

/** Notes could not hold more. */
const NOTED_COLUMNS = 300

export interface Layout {
  /** The first row that may hold a character, counted from 0. */
  start: number
  /** Empty if the cells came without their header. */
  headers: string[]
  columns: Columns
  /** For each column, its label if it goes into Notes. */
  spare: string[]
  /** The headers of the columns that go nowhere. */
  ignored: string[]
  /** The columns that hold something and have no header, such as "column 3". */
  unheaded: string[]
  /** What was assumed about the header. */
  notes: string[]
}

interface HeaderRows {
  headers: string[]
  /** Their first and last row, counted from 0. */
  top: number
  bottom: number
  /** How many are recognised. */
  known: number
}

export const clean = (cell: string): string => fromText(cell.trim())

const shortened = (cell: string): string => clean(cell).slice(0, LIMITS.nameLength)

const labelOf = (header: string): string => header.replace(/\s+/g, ' ').replace(/:$/, '')

const recognised = (headers: string[]): Columns =>
  withNumberedClasses(withPlayers(headers.map(columnFor), headers), headers)

function headersOf(grid: Grid): HeaderRows {
  const row = (at: number): string[] => (grid[at] ?? []).map(shortened)
  const { top: likeliest, known, hasName } = headerIn(grid)
  const top = !hasName && isLowerTier(row(likeliest - 1), row(likeliest)) ? likeliest - 1 : likeliest
  return isLowerTier(row(top), row(top + 1))
    ? { headers: joinedTiers(row(top), row(top + 1)), top, bottom: top + 1, known }
    : { headers: row(top), top, bottom: top, known }
}

function chooseColumns(place: string, headers: string[], mapping: Source['mapping']): Columns | Refusal {
  if (!mapping) return recognised(headers)
  const columns = headers.map((_, at) => COLUMNS.find(({ field }) => field === mapping[at]))
  const stray = mapping.findIndex((field, at) => field !== null && !columns[at])
  return stray < 0
    ? columns
    : refuse('mapping', `${place}: column ${stray + 1} cannot be read as the field chosen.`)
}

/** Cells copied without their header start with a character, which a figure in a column of figures betrays. */
const holdsFigures = (cells: string[], columns: Columns): boolean =>
  columns.some((column, at) => typeof column?.parse(cells[at] ?? '') === 'number')

/** What becomes of the columns that are read as no field. */
function unreadColumns(headers: string[], columns: Columns): Pick<Layout, 'spare' | 'ignored'> {
  const unread = headers.map((header, at) => (columns[at] ? '' : header))
  // A column that has a field is unread only because the GM chose so.
  const isSpare = (header: string, at: number): boolean => at < NOTED_COLUMNS && !columnFor(header)
  return {
    spare: unread.slice(0, NOTED_COLUMNS).map((header, at) => (isSpare(header, at) ? labelOf(header) : '')),
    ignored: unread.filter((header, at) => header && !isSpare(header, at)),
  }
}

function unheadedColumns(grid: Grid, { headers, bottom }: HeaderRows, columns: Columns): string[] {
  const below = grid.slice(bottom + 1)
  const isFilled = (at: number): boolean => below.some((cells) => cells[at]?.trim())
  return headers
    .flatMap((header, at) => (!header && !columns[at] && isFilled(at) ? `column ${at + 1}` : []))
    .slice(0, NOTED_COLUMNS)
}

export function layoutOf({ place, grid }: SourceTable, mapping: Source['mapping']): Layout | Refusal {
  const found = headersOf(grid)
  const { headers, top, bottom, known } = found
  const columns = chooseColumns(`${place}, row ${top + 1}`, headers, mapping)
  if (isRefusal(columns)) return columns
  if (!columns.some((column) => column?.field === 'name'))
    return mapping
      ? refuse('noHeader', `${place}: choose the column that holds the names.`)
      : refuse('noHeader', `${place} has no header row with a Name column.`)

  const unheaded = unheadedColumns(grid, found, columns)
  if (known === 0 && holdsFigures(headers, columns))
    return { start: top, headers: [], columns, spare: [], ignored: [], unheaded, notes: [] }

  const notes: string[] = []
  if (known === 0) notes.push(`${place}: row ${top + 1} was taken as the header.`)
  if (bottom > top) notes.push(`${place}: row ${bottom + 1} was taken as part of the header.`)
  return { start: bottom + 1, headers, columns, ...unreadColumns(headers, columns), unheaded, notes }
}

/** Every column with its first value, and the field that it would be read as. */
export function tableColumns({ grid }: SourceTable, mapping?: Source['mapping']): SourceColumn[] {
  const { headers, bottom } = headersOf(grid)
  const below = grid.slice(bottom + 1, bottom + 1 + LIMITS.people)
  const columns = recognised(headers)
  return headers.map((header, at) => ({
    header,
    field: (mapping ? mapping[at] : columns[at]?.field) ?? null,
    example: shortened(below.find((cells) => cells[at]?.trim())?.[at] ?? ''),
  }))
}
