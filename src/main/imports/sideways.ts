import { HEADER_SEARCH, headerIn } from './header'
import { TABLE_LIMITS } from './limits'
import type { Grid, SourceTable } from './reading'

/** Fewer headers down a column may be chance: there are characters called Will and Dex. */
const FEWEST_HEADERS = 3

const turned = (grid: Grid, width: number): Grid =>
  Array.from({ length: width }, (_, at) => grid.map((cells) => cells[at] ?? ''))

/** A sheet with a column for each character, turned so that it has a row for each. Any other is left alone. */
export function upright(table: SourceTable): SourceTable {
  const { place, grid, notes } = table
  const down = headerIn(turned(grid.slice(0, TABLE_LIMITS.rows), HEADER_SEARCH))
  if (down.known < Math.max(FEWEST_HEADERS, 2 * headerIn(grid).known)) return table
  const width = grid.reduce((widest, cells) => Math.max(widest, cells.length), 0)
  if (width === 1 || width > TABLE_LIMITS.rows || width * grid.length > TABLE_LIMITS.cells) return table

  const rows = turned(grid, width)
  const headers = rows[down.top] ?? []
  // The corner beside the names is often left empty.
  const names = rows[down.top + 1]?.findIndex((cell) => cell.trim()) ?? -1
  if (!down.hasName && headers[names]?.trim() === '') headers[names] = 'Name'
  return {
    place: `${place} (turned)`,
    grid: rows,
    notes: [...notes, `${place} has a column for each character, so its columns were read as rows.`],
  }
}
