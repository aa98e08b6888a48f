import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { analyse } from 'chardet'
import { refuse, type Refusal } from '@shared/base/refusal'
import { TABLE_LIMITS, tooLong } from './limits'

/** What the decoder puts in place of bytes that it cannot read. */
const UNREADABLE = '\uFFFD'

export function lineAt(text: string, position: number): number {
  let line = 1
  for (let at = 0; at < position; at++) if (text[at] === '\n') line++
  return line
}

/** Detection is slow, so it is shown only this much to either side of the first byte that needs it. */
const SAMPLE = 32_000

const UNICODE = ['UTF-8', 'UTF-16LE', 'UTF-16BE']

/** Excel's plain CSV. A few accents are little to go on, so any other verdict may be a mistake for this one. */
const WESTERN = ['windows-1252', 'ISO-8859-1']

interface Text {
  text: string
  notes: string[]
}

const SAVE_AS_UTF8 = 'save the file again as UTF-8 (in Excel, as “CSV UTF-8” or xlsx).'

/** What chardet gives well-formed UTF-8 with few accents. It gives any English prose more, as Western. */
const WELL_FORMED = 80

function encodingOf(bytes: Uint8Array): string | undefined {
  const firstAccent = bytes.findIndex((byte) => byte > 0x7f)
  if (firstAccent < 0) return 'UTF-8'
  const verdicts = analyse(bytes.subarray(Math.max(0, firstAccent - SAMPLE), firstAccent + SAMPLE))
  const unicode = verdicts.find(({ name, confidence }) => UNICODE.includes(name) && confidence >= WELL_FORMED)
  return (unicode ?? verdicts[0])?.name
}

/** The text in a file, with every line ending made "\n". */
export function textOf(source: string, bytes: Uint8Array): Text | Refusal {
  const encoding = encodingOf(bytes)
  if (!encoding || ![...UNICODE, ...WESTERN].includes(encoding))
    return refuse('encoding', `${source} is in an encoding that cannot be told for sure: ${SAVE_AS_UTF8}`)
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?/g, '\n')
  if (text.includes('\0'))
    return refuse('binary', `${source} is not UTF-8 text. Import a spreadsheet, JSON or a PCGen character.`)
  if (text.includes(UNREADABLE)) {
    const line = lineAt(text, text.indexOf(UNREADABLE))
    return refuse('encoding', `${source}, line ${line}: a letter cannot be read. Mend it, or ${SAVE_AS_UTF8}`)
  }
  if (text.trim() === '') return refuse('empty', `${source} is empty.`)
  const guess = `${source} was read as ${encoding}. If an accented letter is wrong, ${SAVE_AS_UTF8}`
  return { text, notes: WESTERN.includes(encoding) ? [guess] : [] }
}

/** Text copied from a chat may come inside a code fence. Its line is left blank, so that rows keep their numbers. */
export const unfenced = (text: string): string => /^\s*```\w*(\n.*\n)```$/s.exec(text.trimEnd())?.[1] ?? text

/** Refuses an endless line before anything tries to parse it. */
export function checkLines(source: string, text: string): Refusal | undefined {
  for (let start = 0; start + TABLE_LIMITS.textLength < text.length;) {
    const next = text.lastIndexOf('\n', start + TABLE_LIMITS.textLength) + 1
    if (next <= start)
      return refuse('limit', `${source}, line ${lineAt(text, start)}: ${tooLong('The line')}`)
    start = next
  }
  return undefined
}
