import Papa from 'papaparse'
import { refuse, type Refusal } from '@shared/campaign/refusal'
import { HEADER_SEARCH, knownHeaders } from './table'

const SEPARATORS = [',', ';', '\t', '|']

/** The cells of a CSV or TSV file. Lists hold semicolons, so the header decides the separator. */
export function csvGrid(source: string, text: string): string[][] | Refusal {
  const lines = text.replace(/\r\n?/g, '\n')
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines, { delimiter, preview, newline: '\n' })
  const scores = SEPARATORS.map((separator) =>
    Math.max(0, ...parse(separator, HEADER_SEARCH).data.map(knownHeaders)),
  )
  const { data, errors } = parse(SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',')
  const [error] = errors
  return error
    ? refuse('quotes', `${source}, row ${(error.row ?? 0) + 1}: a quote is not closed where it should be.`)
    : data
}
