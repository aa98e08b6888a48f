import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { csvGrid } from './csv'
import { isJson } from './json'
import { isPcgen } from './pcgen-file'
import type { Source, SourceTable } from './reading'
import { textOf, unfenced } from './text'
import { xlsxTable } from './xlsx'

export type Contents = { kind: 'table'; table: SourceTable } | { kind: 'json' | 'pcgen'; text: string }

/** Files that a GM may well try, by their first bytes. */
const UNREADABLE = {
  '\xD0\xCF\x11\xE0': 'is an old .xls workbook, or has a password. Save it as a plain xlsx or as CSV.',
  'SQLite format 3': 'is a campaign or another database. Open the campaign and export its party as JSON.',
  '%PDF': 'is a PDF. Import the spreadsheet or character file that it was printed from.',
}

/** What a file holds. Extensions are often wrong or missing, so only its contents decide. */
export async function contentsOf({ name, bytes }: Source): Promise<Contents | Refusal> {
  const start = String.fromCharCode(...bytes.subarray(0, 16))
  const [, cause] = Object.entries(UNREADABLE).find(([signature]) => start.startsWith(signature)) ?? []
  if (cause) return refuse('format', `${name} ${cause}`)
  if (start.startsWith('PK\x03\x04')) {
    const table = await xlsxTable(name, bytes)
    return isRefusal(table) ? table : { kind: 'table', table }
  }

  const decoded = textOf(name, bytes)
  if (isRefusal(decoded)) return decoded
  const text = unfenced(decoded)
  if (isJson(text)) return { kind: 'json', text }
  if (isPcgen(text)) return { kind: 'pcgen', text }
  if (/^\s*<(\?xml|!doctype|html)/i.test(text))
    return refuse('format', `${name} is XML or a web page. Import CSV, TSV, xlsx, JSON or a PCGen character.`)
  const grid = csvGrid(name, text)
  return isRefusal(grid) ? grid : { kind: 'table', table: { place: name, grid, notes: [] } }
}
