import { strToU8, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { total } from '@shared/base/explained'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { byLikelihood, headerIn } from './header'
import { TABLE_LIMITS, tooManyCells } from './limits'
import type { SourceTable } from './reading'
import { unzipWithinLimit } from './unzip'
import { cellsSpanned, hasUncalculatedFormulas, withErrorsAsText } from './worksheet'

/** A formula's result may be off in its last binary digits; spreadsheets show 15 decimal ones. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toDateString()
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  if (typeof value === 'boolean') return String(value)
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : ''
}

async function tablesIn(source: string, bytes: Uint8Array): Promise<SourceTable[] | Refusal> {
  const unzipped = unzipWithinLimit(source, bytes)
  if (isRefusal(unzipped)) return unzipped
  if (!unzipped.has('xl/workbook.xml'))
    return refuse('format', `${source} is a zip, but not a whole xlsx workbook. Save it as xlsx or CSV.`)
  const parts = [...unzipped]
    .filter(([path]) => /\.(xml|rels)$/.test(path))
    .map(([path, part]) => ({ path, xml: part.toString() }))
  const sheets = parts.map(({ xml }) => xml).filter((xml) => xml.includes('sheetData'))
  if (total(sheets.map(cellsSpanned)) > TABLE_LIMITS.cells) return tooManyCells(source)
  const notes = sheets.some(hasUncalculatedFormulas)
    ? [`${source}: formulas with no saved result were read as blank. Save the file from a spreadsheet.`]
    : []

  // Zipped afresh, so that the library meets only what has been measured.
  const files = Object.fromEntries(parts.map(({ path, xml }) => [path, strToU8(withErrorsAsText(xml))]))
  const workbook = await readWorkbook(zipSync(files, { level: 0 }), { trim: false })
  // A text is stored once, however many cells show it.
  const values = workbook.flatMap(({ data }) => data.flat())
  if (total(values.map((value) => (typeof value === 'string' ? value.length : 0))) > LIMITS.importBytes)
    return IMPORT_TOO_BIG
  return workbook.map(({ sheet, data }) => ({
    place: workbook.length > 1 ? `${source}, sheet ${sheet}` : source,
    grid: data.map((cells) => cells.map(cellText)),
    notes,
  }))
}

/** The first sheet that holds a party; failing that the likeliest, for the GM to map by hand. */
function partyTable(tables: SourceTable[]): SourceTable | undefined {
  const sheets = tables.map((table) => ({ table, ...headerIn(table.grid) }))
  // A list of places or loot has a Name column too, and a blank template has nothing under its header.
  const parties = sheets.filter(
    ({ table, top, known, hasName }) => hasName && known > 1 && table.grid[top + 1],
  )
  const [first, ...others] = (parties.length > 0 ? parties : sheets.sort(byLikelihood).slice(0, 1)).map(
    ({ table }) => table,
  )
  const unread = others.map(({ place }) => `${place} was not read: only the first party is.`)
  return first && { ...first, notes: [...first.notes, ...unread] }
}

export async function xlsxTable(source: string, bytes: Uint8Array): Promise<SourceTable | Refusal> {
  const damaged = refuse('damaged', `${source} is cut off or damaged. Save it again as xlsx or CSV.`)
  // Both libraries throw on a file that they cannot make sense of.
  const tables = await tablesIn(source, bytes).catch(() => damaged)
  return isRefusal(tables) ? tables : (partyTable(tables) ?? damaged)
}
