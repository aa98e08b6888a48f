import type { Row } from '@shared/engine/sheets/import'
import type { PartySetting } from '@shared/engine/sheets/transfer'

export interface Source {
  name: string
  bytes: Uint8Array
  /** For each column of a table, the field that the GM chose, or null for none. Overrides recognition. */
  mapping?: (string | null)[]
}

/** A column of a table, as the GM sees it when mapping by hand. */
export interface SourceColumn {
  header: string
  field: string | null
  example: string
}

/** The characters in a file, and what was assumed or could not be used. */
export interface Reading {
  rows: Row[]
  notes: string[]
  setting?: PartySetting
}

/** The rows of a spreadsheet, whatever file held them. */
export type Grid = string[][]

export interface SourceTable {
  /** For errors: "party.csv", or "party.xlsx, sheet Heroes". */
  place: string
  grid: Grid
  notes: string[]
}

export interface Workbook {
  sheets: { name: string; rows: unknown[][]; isHidden: boolean }[]
  notes: string[]
}
