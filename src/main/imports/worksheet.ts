/** What must be known of a worksheet's XML before the library reads it. No pattern scans past the next tag. */

const ROW_OR_CELL = /<(?:[^<>\s:]*:)?(row|c)\s[^<]*/g
const REFERENCE = /[\s:]r\s*=\s*["']([^"']*)/g
const UNCALCULATED = /<c (?![^<]*t="str")[^<]*<f[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/

/** A is 1, and AA is 27. In base 36 the letters count from 10. */
const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0)

/** The library makes every row that is mentioned, and fills a rectangle out to the farthest values. */
export function cellsSpanned(xml: string): number {
  let row = 0
  let lastRow = 0
  let height = 0
  let width = 0
  for (const [tag, kind] of xml.matchAll(ROW_OR_CELL)) {
    for (const [, reference = ''] of tag.matchAll(REFERENCE)) {
      const [, letters = '', digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(reference) ?? []
      if (digits === undefined) return Infinity
      row = kind === 'row' ? Number(digits) : Math.max(row, Number(digits))
      lastRow = Math.max(lastRow, row)
      if (kind === 'row' || tag.trimEnd().endsWith('/>')) continue
      height = Math.max(height, row)
      width = Math.max(width, columnNumber(letters))
    }
  }
  return lastRow + height * width
}

/** Scripts write formulas without results, which only a spreadsheet can work out. */
export const hasUncalculatedFormulas = (xml: string): boolean => UNCALCULATED.test(xml)

/** The library reads #REF! as a blank. As text it is refused by row and column, as it is in a CSV. */
export const withErrorsAsText = (xml: string): string =>
  xml.replace(ROW_OR_CELL, (tag) => tag.replace(' t="e"', ' t="str"'))
