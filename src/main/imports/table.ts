import { meansNothing } from '@shared/base/cells'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import { located, type Row } from '@shared/engine/sheets/import'
import { readCells } from '@shared/engine/sheets/read-cells'
import type { Column } from '@shared/kernel/column'
import { clean, layoutOf, type Layout } from './layout'
import { TABLE_LIMITS, tooLong, tooMany } from './limits'
import { marginOf } from './margins'
import type { Reading, Source, SourceTable } from './reading'
import { asOneCell, withLevelsInClasses, type Columns } from './twins'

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

/** What a row holds under the headers that Manaboard has no field for. */
function asidesIn(cells: string[], spare: string[]): Row['asides'] {
  const asides = spare.flatMap((label, at) => {
    const text = (cells[at] ?? '').replace(/\s+/g, ' ')
    return label && text && !meansNothing(text) ? [{ label, text }] : []
  })
  return asides.length > 0 ? asides : undefined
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
  const layout = layoutOf(table, mapping)
  if (isRefusal(layout)) return layout
  const reading = readRows(table, layout)
  if (isRefusal(reading)) return reading

  const { columns } = layout
  const twins = columns.flatMap((column, at) => (column && columns.indexOf(column) < at ? column.header : []))
  const noted = reading.rows.flatMap(({ asides = [] }) => asides.map(({ label }) => label))
  return {
    rows: reading.rows,
    notes: [
      ...table.notes,
      ...reading.notes,
      ...layout.notes,
      ...listed('Read from more than one column', twins),
      ...listed('Columns kept in Notes', noted),
      ...listed('Columns ignored', layout.ignored),
      ...listed('Left out for want of a header', layout.unheaded),
    ],
  }
}
