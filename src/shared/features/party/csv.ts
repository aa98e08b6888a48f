import Papa from 'papaparse'

/** Without the byte-order mark, Excel reads UTF-8 as the local code page. */
export const makeCsv = (rows: string[][]): string => `\uFEFF${Papa.unparse(rows)}\r\n`

/** A leading apostrophe keeps a spreadsheet from running a cell as a formula. */
export const asText = (cell: string): string => (/^'*[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell)

/** Undoes `asText`. */
export const fromText = (cell: string): string => (/^'+[=+\-@\t\r]/.test(cell) ? cell.slice(1) : cell)
