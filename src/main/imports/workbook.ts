import { total } from '@shared/base/explained'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { foreignZip } from './foreign'
import { byLikelihood, headerIn } from './header'
import { isOds, readOds } from './ods'
import type { SourceTable, Workbook } from './reading'
import { upright } from './sideways'
import { unzipWithinLimit } from './unzip'
import { isXlsx, readXlsx } from './xlsx'

/** A formula's result may be off in its last binary digits; spreadsheets show 15 decimal ones. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON().slice(0, 10)
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  if (typeof value === 'boolean') return String(value)
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : ''
}

async function workbookIn(source: string, bytes: Uint8Array): Promise<Workbook | Refusal> {
  const parts = unzipWithinLimit(source, bytes)
  if (isRefusal(parts)) return parts
  if (isXlsx(parts)) return readXlsx(source, parts)
  return isOds(parts) ? readOds(source, parts) : foreignZip(source, [...parts.keys()])
}

/** The first visible sheet that holds a party; failing that the likeliest, for the GM to map by hand. */
function partyTable(source: string, { sheets, notes }: Workbook): SourceTable | Refusal {
  // A text is stored once, however many cells show it.
  const values = sheets.flatMap(({ rows }) => rows.flat())
  if (total(values.map((value) => (typeof value === 'string' ? value.length : 0))) > LIMITS.importBytes)
    return IMPORT_TOO_BIG
  const candidates = sheets.map(({ name, rows, isHidden }) => {
    const place = sheets.length > 1 ? `${source}, sheet ${name}` : source
    const table = upright({ place, grid: rows.map((cells) => cells.map(cellText)), notes })
    const header = headerIn(table.grid)
    // A list of places or loot has a Name column too, and a blank template has nothing under its header.
    const isParty = header.hasName && header.known > 1 && table.grid.length > header.top + 1
    return { ...header, table, isHidden, isParty }
  })
  const visible = candidates.filter(({ isHidden }) => !isHidden)
  const chosen = visible.find(({ isParty }) => isParty) ?? visible.sort(byLikelihood)[0]
  if (!chosen) return refuse('noRows', `${source} has no visible sheet of cells.`)
  const unread = candidates
    .filter((one) => one.isParty && one !== chosen)
    .map(
      ({ table, isHidden }) =>
        `${table.place} was not read: ${isHidden ? 'it is hidden' : 'only the first party is'}.`,
    )
  return { ...chosen.table, notes: [...chosen.table.notes, ...unread] }
}

export async function workbookTable(source: string, bytes: Uint8Array): Promise<SourceTable | Refusal> {
  try {
    const workbook = await workbookIn(source, bytes)
    return isRefusal(workbook) ? workbook : partyTable(source, workbook)
  } catch {
    // The libraries throw on a file that they cannot make sense of.
    return refuse('damaged', `${source} is cut off or damaged. Save it again as xlsx, ods or CSV.`)
  }
}
