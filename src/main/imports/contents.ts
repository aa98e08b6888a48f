import { isRefusal, type Refusal } from '@shared/base/refusal'
import { csvGrid } from './csv'
import { foreignBytes, foreignMarkup } from './foreign'
import { isJson } from './json'
import { isPcgen } from './pcgen-file'
import type { Source, SourceTable } from './reading'
import { upright } from './sideways'
import { textOf, unfenced } from './text'
import { workbookTable } from './workbook'

export type Contents =
  { kind: 'table'; table: SourceTable } | { kind: 'json' | 'pcgen'; text: string; notes: string[] }

/** What a file holds. Extensions are often wrong or missing, so only its contents decide. */
export async function contentsOf({ name, bytes }: Source): Promise<Contents | Refusal> {
  const start = String.fromCharCode(...bytes.subarray(0, 16))
  if (start.startsWith('PK\x03\x04')) {
    const table = await workbookTable(name, bytes)
    return isRefusal(table) ? table : { kind: 'table', table }
  }

  const decoded = foreignBytes(name, start) ?? textOf(name, bytes)
  if (isRefusal(decoded)) return decoded
  const { notes } = decoded
  const text = unfenced(decoded.text)
  if (isJson(text)) return { kind: 'json', text, notes }
  if (isPcgen(text)) return { kind: 'pcgen', text, notes }
  const grid = foreignMarkup(name, text) ?? csvGrid(name, text)
  return isRefusal(grid) ? grid : { kind: 'table', table: upright({ place: name, grid, notes }) }
}
