import { columnFor } from '@shared/engine/sheets/columns'
import type { Grid } from './reading'

/** How far down a title and notes may push the header. */
export const HEADER_SEARCH = 50

export interface Header {
  /** Its row, counted from 0. */
  top: number
  /** How many of its cells are recognised. */
  known: number
  /** How many of its cells are filled. */
  width: number
  hasName: boolean
}

function asHeader(cells: string[], top: number): Header {
  const filled = cells.filter((cell) => cell.trim())
  const fields = filled.flatMap((cell) => columnFor(cell)?.field ?? [])
  const hasName = fields.includes('name')
  // One familiar word, such as "Level", is as likely to be part of a title.
  return { top, known: hasName || fields.length > 1 ? fields.length : 0, width: filled.length, hasName }
}

/** Sorts the likeliest header first. */
export const byLikelihood = (a: Header, b: Header): number => b.known - a.known || b.width - a.width

/** The row with the most recognised headers; failing that, the first with the most cells. */
export const headerIn = (grid: Grid): Header =>
  grid.slice(0, HEADER_SEARCH).map(asHeader).sort(byLikelihood)[0] ?? asHeader([], 0)
