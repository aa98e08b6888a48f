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
import { marginOf } from './margins'
import type { Grid, Reading, Source, SourceColumn, SourceTable } from './reading'
import { isLowerTier, joinedTiers } from './tiers'
import { asOneCell, withLevelsInClasses, withNumberedClasses, withPlayers, type Columns } from './twins'

/** Notes could not hold more. */
const NOTED_COLUMNS = 300

const clean = (cell: string): string => fromText(cell.trim())

const shortened = (cell: string): string => clean(cell).slice(0, LIMITS.nameLength)

const labelOf = (header: string): string => header.replace(/\s+/g, ' ').replace(/:$/, '')

const listed = (what: string, names: string[]): string[] =>
  names.length > 0 ? [`${what}: ${allOf([...new Set(names)])}.`] : []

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
  const paired = withLevelsInClasses(cells, columns)
  for (const column of new Set(columns)) {
    if (!column) continue
    const own = paired.filter((cell, at) => columns[at] === column && !isBlank(cell, column))
    if (own.length === 0) continue
    const cell = asOneCell(column, own)
    if (isRefusal(cell)) return located(place, cell)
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

const recognised = (headers: string[]): Columns =>
  withNumberedClasses(withPlayers(headers.map(columnFor), headers), headers)

/** The headers, and their first and last row, counted from 0. */
function headersOf(grid: Grid): { headers: string[]; top: number; bottom: number; known: number } {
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

/** What a row holds under the headers that Manaboard has no field for. */
function asidesIn(cells: string[], spare: string[]): Row['asides'] {
  const asides = spare.flatMap((label, at) => {
    const text = (cells[at] ?? '').replace(/\s+/g, ' ')
    return label && text && !meansNothing(text) ? [{ label, text }] : []
  })
  return asides.length > 0 ? asides : undefined
}

interface Layout {
  /** The first row that may hold a character, counted from 0. */
  start: number
  headers: string[]
  columns: Columns
  /** For each column, its header if it goes into Notes. */
  spare: string[]
}

function readRows(
  { place, grid }: SourceTable,
  { start, headers, columns, spare }: Layout,
): Reading | Refusal {
  const rows: Row[] = []
  const leftOut: string[] = []
  const offStage: string[] = []
  let isOffStage = false
  for (const [index, raw] of grid.entries()) {
    if (index < start) continue
    const cells = raw.map(clean)
    const filled = cells.filter(Boolean)
    const repeatsHeader = filled.length > 1 && cells.every((cell, at) => cell === (headers[at] ?? ''))
    if (filled.length === 0 || repeatsHeader) continue
    const margin = marginOf(cells, columns)
    if (margin) {
      leftOut.push(`${place}: row ${index + 1}, “${margin.text}”, was taken for ${margin.what} and left out.`)
      isOffStage = margin.isOffStage ?? isOffStage
      continue
    }
    if (rows.length === LIMITS.people) return tooMany(place)
    const row = readRow(`${place}, row ${index + 1}`, cells, columns)
    if (isRefusal(row)) return row
    if (isOffStage && row.sheet.inParty === undefined) {
      row.sheet.inParty = false
      offStage.push(row.sheet.name ?? '')
    }
    rows.push({ ...row, asides: asidesIn(cells, spare) })
  }
  if (rows.length === 0) return refuse('noRows', `${place} has a header but no characters.`)
  return { rows, notes: [...leftOut, ...listed('Taken for NPCs, by the heading above them', offStage)] }
}

/** Characters from the rows of a spreadsheet. */
export function readTable(table: SourceTable, mapping?: Source['mapping']): Reading | Refusal {
  const { place, grid, notes } = table
  const { headers, top, bottom, known } = headersOf(grid)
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

  const unread = headers.map((header, at) => (hasHeader && !columns[at] ? header : ''))
  // A column that has a field is unread only because the GM chose so.
  const isSpare = (header: string, at: number): boolean => at < NOTED_COLUMNS && !columnFor(header)
  const ignored = unread.filter((header, at) => header && !isSpare(header, at))
  const spare = unread
    .slice(0, NOTED_COLUMNS)
    .map((header, at) => (isSpare(header, at) ? labelOf(header) : ''))
  const reading = readRows(
    table,
    hasHeader ? { start: bottom + 1, headers, columns, spare } : { start: top, headers: [], columns, spare },
  )
  if (isRefusal(reading)) return reading

  const noted = reading.rows.flatMap(({ asides = [] }) => asides.map(({ label }) => label))
  const unheaded = headers.flatMap((header, at) =>
    !header && !columns[at] && grid.some((cells, row) => row > bottom && cells[at]?.trim())
      ? [`column ${at + 1}`]
      : [],
  )
  const twins = columns.flatMap((column, at) =>
    column && columns.indexOf(column) < at ? [column.header] : [],
  )
  return {
    rows: reading.rows,
    notes: [
      ...notes,
      ...reading.notes,
      ...(hasHeader && known === 0 ? [`${place}: row ${top + 1} was taken as the header.`] : []),
      ...(bottom > top ? [`${place}: row ${bottom + 1} was taken as part of the header.`] : []),
      ...listed('Read from more than one column', twins),
      ...listed('Columns kept in Notes', noted),
      ...listed('Columns ignored', ignored),
      ...listed('Left out for want of a header', unheaded.slice(0, NOTED_COLUMNS)),
    ],
  }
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
