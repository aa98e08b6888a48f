import Papa from 'papaparse'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { byLikelihood, HEADER_SEARCH, headerIn } from './header'
import { TABLE_LIMITS, tooManyCells } from './limits'
import type { Grid } from './reading'
import { checkLines } from './text'

const SEPARATORS = [',', '\t', ';', '|']

/** Anything but what empty cells are made of. */
const FILLED = /[^\s,;|"]/

/** Lists hold semicolons and commas, so the header decides the separator where it is recognised. */
function separatorOf(text: string): string {
  const start = text.slice(0, TABLE_LIMITS.textLength)
  const sample = (config: Papa.ParseConfig<string[]>): Papa.ParseResult<string[]> =>
    Papa.parse(start, { ...config, newline: '\n', preview: HEADER_SEARCH })
  const headers = SEPARATORS.map((delimiter) => ({ delimiter, ...headerIn(sample({ delimiter }).data) }))
  const [best] = headers.sort(byLikelihood)
  return best?.known
    ? best.delimiter
    : sample({ delimitersToGuess: SEPARATORS, skipEmptyLines: true }).meta.delimiter
}

function parseRows(source: string, text: string, delimiter: string, quoteChar: string): Grid | Refusal {
  const grid: Grid = []
  let cells = 0
  let halt: Refusal | undefined
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    // The fast mode splits the whole file before the first step can stop it.
    fastMode: false,
    step: ({ data, errors: [error], meta }, parser) => {
      grid.push(data)
      cells += data.length
      if (error) {
        const place = `${source}, row ${grid.length}, column ${data.length}`
        halt = refuse(error.code, `${place}: a quote is not closed where it should be.`)
        parser.abort()
      } else if (grid.length > TABLE_LIMITS.rows || cells > TABLE_LIMITS.cells) {
        // Spreadsheets may save any number of empty rows after the last.
        if (FILLED.test(text.slice(meta.cursor))) halt = tooManyCells(source)
        parser.abort()
      }
    },
  })
  return halt ?? grid
}

/** The cells of a CSV or TSV file. */
export function csvGrid(source: string, text: string): Grid | Refusal {
  const halt = checkLines(source, text)
  if (halt) return halt
  const separator = separatorOf(text)
  const grid = parseRows(source, text, separator, '"')
  // Spreadsheets copy `"Red" Ilsa` to the clipboard as it stands, so there a quote may be only a quote.
  const quotesAreText = separator === '\t' && isRefusal(grid) && grid.code === 'InvalidQuotes'
  return quotesAreText ? parseRows(source, text, separator, '\0') : grid
}
