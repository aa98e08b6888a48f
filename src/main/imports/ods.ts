import { strToU8, zipSync } from 'fflate'
import { LIMITS } from '@shared/base/limits'
import type { Refusal } from '@shared/base/refusal'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { TABLE_LIMITS, tooManyCells } from './limits'
import type { Workbook } from './reading'
import type { Parts } from './unzip'
import { attribute, tagsNamed } from './xml'

const MIME_TYPE = 'application/vnd.oasis.opendocument.spreadsheet'

/** The library skips rows that are grouped, or marked to be printed on every page. */
const ROW_GROUP = /<\/?table:table-(?:row-group|header-rows|rows)\b[^<>]*>/g

/** It also makes every cell that is coloured or merged, and a coloured column has a million. */
const CELL_LOOKS = /\stable:(?:style-name|number-(?:rows|columns)-spanned)="[^"]*"/g

export const isOds = (parts: Parts): boolean =>
  parts.has('content.xml') && (parts.get('mimetype')?.toString().startsWith(MIME_TYPE) ?? false)

const bare = (xml: string): string =>
  xml.replace(ROW_GROUP, '').replace(tagsNamed('table-cell'), (tag) => tag.replace(CELL_LOOKS, ''))

const count = (tag: string, name: string): number => Math.max(1, Number(attribute(tag, name)) || 1)

/** The rows, cells and spaces that the library will make, since each may be stored once with a count. */
function unfolded(xml: string): { cells: number; spaces: number } {
  let cells = 0
  let spaces = 0
  let height = 1
  let emptyRows = 0
  let emptyCells = 0
  for (const [tag, kind] of xml.matchAll(tagsNamed('table|table-row|(?:covered-)?table-cell|s'))) {
    if (kind === 's') spaces += count(tag, 'c')
    else if (kind === 'table') emptyRows = 0
    else if (kind === 'table-row') {
      height = count(tag, 'number-rows-repeated')
      emptyRows += height
      emptyCells = 0
    } else {
      emptyCells += count(tag, 'number-columns-repeated')
      // What is empty is made only when something follows it.
      if (tag.trimEnd().endsWith('/>') && !/value|formula/.test(tag)) continue
      cells += emptyRows + emptyCells * height
      emptyRows = 0
      emptyCells = 0
    }
  }
  return { cells, spaces }
}

/** A sheet is hidden by its style. */
function hiddenSheets(xml: string): Set<string | undefined> {
  const styles = new Set<string | undefined>()
  const sheets = new Set<string | undefined>()
  let style: string | undefined
  for (const [tag, kind] of xml.matchAll(tagsNamed('style|table-properties|table'))) {
    if (kind === 'style') style = attribute(tag, 'name')
    else if (attribute(tag, 'display') === 'false') styles.add(style)
    else if (kind === 'table' && styles.has(attribute(tag, 'style-name'))) sheets.add(attribute(tag, 'name'))
  }
  return sheets
}

export async function readOds(source: string, parts: Parts): Promise<Workbook | Refusal> {
  const xml = bare(parts.get('content.xml')?.toString() ?? '')
  const { cells, spaces } = unfolded(xml)
  if (cells > TABLE_LIMITS.cells) return tooManyCells(source)
  if (spaces > LIMITS.importBytes) return IMPORT_TOO_BIG

  const library = await import('hucre/ods')
  // Zipped afresh, so that the library meets only what has been measured.
  const zip = zipSync({ mimetype: strToU8(MIME_TYPE), 'content.xml': strToU8(xml) }, { level: 0 })
  const { sheets } = await library.readOds(zip)
  const hidden = hiddenSheets(xml)
  return { sheets: sheets.map(({ name, rows }) => ({ name, rows, isHidden: hidden.has(name) })), notes: [] }
}
