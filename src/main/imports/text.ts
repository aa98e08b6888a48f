import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { refuse, type Refusal } from '@shared/base/refusal'
import { TABLE_LIMITS, tooLong } from './limits'

/** What the decoder puts in place of bytes that it cannot read. */
const UNREADABLE = '\uFFFD'

export function lineAt(text: string, position: number): number {
  let line = 1
  for (let at = 0; at < position; at++) if (text[at] === '\n') line++
  return line
}

/** UTF-8, or UTF-16 with its byte-order mark, with every line ending made "\n". */
export function textOf(source: string, bytes: Uint8Array): string | Refusal {
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n')
  if (text.includes('\0'))
    return refuse('binary', `${source} is not UTF-8 text. Import CSV, TSV, xlsx, JSON or a PCGen character.`)
  if (text.includes(UNREADABLE))
    return refuse(
      'encoding',
      `${source}, line ${lineAt(text, text.indexOf(UNREADABLE))}: a letter is not in UTF-8. ` +
        'Save the file again as UTF-8 (in Excel, as “CSV UTF-8” or xlsx).',
    )
  return text.trim() === '' ? refuse('empty', `${source} is empty.`) : text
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
