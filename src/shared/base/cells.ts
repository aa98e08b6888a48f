/** How the values of a sheet are written in a spreadsheet's cells. Each `parseX` reads what `makeX` writes. */
import type { Sheet } from '../engine/sheets/sheet'
import { refuse, type Refusal } from './refusal'

const QUOTED_LENGTH = 60

export const unreadable = (text: string, expected: string): Refusal =>
  refuse(
    'cell',
    text === ''
      ? `A blank is not ${expected}.`
      : `“${text.slice(0, QUOTED_LENGTH)}${text.length > QUOTED_LENGTH ? '…' : ''}” is not ${expected}.`,
  )

/** What people type in a cell that does not apply. */
export const meansNothing = (text: string): boolean => /^([-–—]|n\/?a)$/i.test(text)

const GROUPED = /^[+-]?\d{1,3}([,.' ])\d{3}(\1\d{3})*$/

/** Whole numbers as people and spreadsheets write them: "+3", "−1", "5.0", "1,200", "5th", "5E+00". */
export function parseWhole(text: string): number | Refusal {
  const plain = text
    .replace(/[−–]/, '-')
    .replace(/\s+/g, ' ')
    .replace(/^\((\d+)\)$/, '-$1')
    .replace(/^([+-]) /, '$1')
    .replace(/(?<=\d)(st|nd|rd|th| ?d| ?hp)$/i, '')
    .replace(/[.,]0{1,2}$/, '')
    .replace(/^[+-]?\d(\.\d+)?e\+\d\d?$/i, (scientific) => String(Number(scientific)))
  const digits = GROUPED.test(plain) ? plain.replace(/[,.' ]/g, '') : plain
  // Adding 0 turns −0 into 0.
  return /^[+-]?\d+$/.test(digits) ? Number(digits) + 0 : unreadable(text, 'a whole number')
}

export const escaped = (text: string, separator: string): string =>
  text.replaceAll('\\', '\\\\').replaceAll(separator, `\\${separator}`)

export const split = (text: string, entries: RegExp): string[] =>
  (text.match(entries) ?? []).map((entry) => entry.replace(/\\([\\;,/])/g, '$1').trim()).filter(Boolean)

/** Split by semicolons or lines; failing those by commas, but not the one in "Restoration, Lesser". */
export function parseList(text: string): string[] {
  if (/[;\n]/.test(text)) return split(text, /(?:\\.?|[^;\n\\])+/g)
  return split(text, /(?:,(?=\d{3}\b| ?(?:lesser|greater|mass) ?(?:,|$))|[^,])+/gi)
}

export function makeList(entries: readonly string[]): string {
  const text = entries.map((entry) => escaped(entry, ';')).join('; ')
  // A closing semicolon keeps a lone entry from being split at its commas or taken for a blank.
  const isMisread = entries.length === 1 && (parseList(text)[0] !== entries[0] || meansNothing(text))
  return isMisread ? `${text};` : text
}

export type Value<Field extends keyof Sheet> = NonNullable<Sheet[Field]>

export function parseEach<T>(
  text: string,
  form: RegExp,
  example: string,
  read: (parts: string[]) => T,
): T[] | Refusal {
  const values: T[] = []
  for (const entry of parseList(text)) {
    const parts = form.exec(entry)
    if (!parts) return unreadable(entry, `written like “${example}”`)
    values.push(read(parts.slice(1)))
  }
  return values
}

export function parseYesNo(text: string): boolean | Refusal {
  if (/^(y|yes|true|1|x)$/i.test(text)) return true
  return /^(n|no|false|0)$/i.test(text) ? false : unreadable(text, 'yes or no')
}
