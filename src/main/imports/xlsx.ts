import { strToU8, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { total } from '@shared/base/explained'
import type { Refusal } from '@shared/base/refusal'
import { TABLE_LIMITS, tooManyCells } from './limits'
import type { Workbook } from './reading'
import type { Parts } from './unzip'
import { cellsSpanned, hasUncalculatedFormulas, withErrorsAsText } from './worksheet'
import { attribute, tagsNamed } from './xml'

const INDEX = 'xl/workbook.xml'
const LINKS = 'xl/_rels/workbook.xml.rels'

export const isXlsx = (parts: Parts): boolean => parts.has(INDEX)

/** The library fails on a sheet that has no cells, such as a chart. */
function withoutCharts(index: string, links: string): string {
  const worksheets = new Set(
    (links.match(tagsNamed('Relationship')) ?? [])
      .filter((link) => attribute(link, 'Type')?.endsWith('/worksheet'))
      .map((link) => attribute(link, 'Id')),
  )
  return index.replace(tagsNamed('sheet'), (tag) => (worksheets.has(attribute(tag, 'id')) ? tag : ''))
}

const hiddenSheets = (index: string): Set<string | undefined> =>
  new Set(
    (index.match(tagsNamed('sheet')) ?? [])
      .filter((tag) => /hidden/i.test(attribute(tag, 'state') ?? ''))
      .map((tag) => attribute(tag, 'name')),
  )

export async function readXlsx(source: string, parts: Parts): Promise<Workbook | Refusal> {
  const texts = new Map(
    [...parts].filter(([path]) => /\.(xml|rels)$/.test(path)).map(([path, part]) => [path, part.toString()]),
  )
  const sheets = [...texts.values()].filter((xml) => xml.includes('sheetData'))
  if (total(sheets.map(cellsSpanned)) > TABLE_LIMITS.cells) return tooManyCells(source)
  const index = withoutCharts(texts.get(INDEX) ?? '', texts.get(LINKS) ?? '')
  texts.set(INDEX, index)

  // Zipped afresh, so that the library meets only what has been measured.
  const files = Object.fromEntries([...texts].map(([path, xml]) => [path, strToU8(withErrorsAsText(xml))]))
  const workbook = await readWorkbook(zipSync(files, { level: 0 }), { trim: false })
  const hidden = hiddenSheets(index)
  return {
    sheets: workbook.map(({ sheet, data }) => ({ name: sheet, rows: data, isHidden: hidden.has(sheet) })),
    notes: sheets.some(hasUncalculatedFormulas)
      ? [`${source}: formulas with no saved result were read as blank. Save the file from a spreadsheet.`]
      : [],
  }
}
