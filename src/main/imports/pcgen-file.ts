/** The syntax of a PCGen character: lines of `TAG:value|TAG:value`. */
import { sameName } from '@shared/base/names'
import { refuse, type Refusal } from '@shared/base/refusal'
import { checkLines, lineAt } from './text'

const MOST_LINES = 50_000

const ESCAPES: Record<string, string> = {
  pipe: '|',
  colon: ':',
  nl: ' ',
  cr: ' ',
  lbracket: '[',
  rbracket: ']',
  amp: '&',
}

export interface PcgenLine {
  number: number
  /** The value of the tag that opens the line. */
  value: string
  /** Every value of a tag, those in brackets too. */
  all: (tag: string) => string[]
}

/** The lines that open with a tag. */
export type PcgenFile = (tag: string) => PcgenLine[]

/** The name that the rules know a feat or an ability by, whatever it is shown as. */
export const keyOf = ({ value, all }: PcgenLine): string => all('KEY')[0] ?? value

export const isInFeatCategory = ({ all }: PcgenLine): boolean => sameName(all('CATEGORY')[0] ?? '', 'feat')

export const isPcgen = (text: string): boolean => /^[ \t]*(PCGVERSION|CHARACTERNAME):[^,\t]/m.test(text)

const unescaped = (value: string): string =>
  value
    .replace(/&(pipe|colon|nl|cr|lbracket|rbracket|amp);/g, (_, name: string) => ESCAPES[name] ?? '')
    .trim()

const tagOf = (text: string): string => text.slice(0, Math.max(0, text.indexOf(':'))).trim()
const valueOf = (text: string): string => unescaped(text.slice(text.indexOf(':') + 1))

function parseLine({ text, number }: { text: string; number: number }): PcgenLine {
  const [first = '', ...rest] = text.split('|')
  const pairs = rest.flatMap((pair) => pair.split(/[[\]]/))
  return {
    number,
    value: valueOf(first),
    all: (tag) => pairs.filter((pair) => tagOf(pair) === tag).map(valueOf),
  }
}

export function parsePcgen(source: string, text: string): PcgenFile | Refusal {
  if (lineAt(text, text.length) > MOST_LINES)
    return refuse('limit', `${source} has far more lines than a PCGen character.`)
  const halt = checkLines(source, text)
  if (halt) return halt
  const lines = Map.groupBy(
    text.split('\n').map((line, index) => ({ text: line, number: index + 1 })),
    (line) => tagOf(line.text),
  )
  return (tag) => (lines.get(tag) ?? []).map(parseLine)
}
