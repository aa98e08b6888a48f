import { strToU8, zipSync } from 'fflate'

/** A cell is text, a number, or `{ type, xml }` for anything else. */
function cellXml(value, reference) {
  if (value === null) return ''
  if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`
  if (typeof value === 'string') return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`
  return `<c r="${reference}" t="${value.type}">${value.xml}</c>`
}

export const rowsXml = (rows) =>
  rows
    .map((cells, top) => {
      const xml = cells.map((value, at) => cellXml(value, `${String.fromCharCode(65 + at)}${top + 1}`))
      return `<row r="${top + 1}">${xml.join('')}</row>`
    })
    .join('')

/** An xlsx file from named sheets, each given as rows of cells or as their XML. */
export function workbook(sheets, sharedText = '') {
  const names = Object.keys(sheets)
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet'
  const entries = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}" Target="worksheets/${at}.xml"/>`,
  )
  const parts = [
    ['xl/workbook.xml', `<workbook><sheets>${entries.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ['xl/sharedStrings.xml', `<sst><si><t>${sharedText}</t></si></sst>`],
    ...Object.values(sheets).map((rows, at) => [
      `xl/worksheets/${at}.xml`,
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
    ]),
  ]
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])))
}
