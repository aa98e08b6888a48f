/** How the values of a sheet are written in a spreadsheet's cells. Each `parseX` reads what `makeX` writes. */
import { refuse, type Refusal } from '../campaign/refusal'
import { ASPECTS } from '../fudge/model'
import type { Sheet } from './sheet'

const QUOTED_LENGTH = 60

const unreadable = (text: string, expected: string): Refusal =>
  refuse(
    'cell',
    `“${text.slice(0, QUOTED_LENGTH)}${text.length > QUOTED_LENGTH ? '…' : ''}” is not ${expected}.`,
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

const escaped = (text: string, separator: string): string =>
  text.replaceAll('\\', '\\\\').replaceAll(separator, `\\${separator}`)

const split = (text: string, entries: RegExp): string[] =>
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

type Value<Field extends keyof Sheet> = NonNullable<Sheet[Field]>

/** Split by slashes, or by a comma or semicolon after a level: "Wizard 3, Fighter 2". */
export function parseClasses(text: string): Value<'classes'> {
  return split(text, /(?:\\.?|(?<!\d)[,;]|[^/\\,;])+/g).map((entry) => {
    const [, name, level] = /^(.*\D)(\d+)$/s.exec(entry) ?? []
    return name === undefined ? { name: entry } : { name: name.trim(), level: Number(level) }
  })
}

/** A lone class leaves its level to the Level column, unless its name could be taken for one or for a blank. */
export function makeClasses(classes: Value<'classes'>): string {
  const bare = classes.length === 1 && !classes.some(({ name }) => /\d$/.test(name) || meansNothing(name))
  const written = (name: string): string => escaped(name, '/').replace(/(?<=\d)[,;]/g, '\\$&')
  return classes.map(({ name, level }) => `${written(name)}${bare ? '' : ` ${level ?? 1}`}`).join(' / ')
}

function parseEach<T>(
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

export function parseRanks(text: string): Value<'ranks'> | Refusal {
  if (!/\p{L}/u.test(text)) return parseWhole(text)
  return parseEach(text, /^(.+) (\d+)$/s, 'Spellcraft 8', ([skill = '', ranks]) => ({
    skill,
    ranks: Number(ranks),
  }))
}

export const makeRanks = (ranks: Value<'ranks'>): string =>
  typeof ranks === 'number' ? String(ranks) : makeList(ranks.map((entry) => `${entry.skill} ${entry.ranks}`))

export const parseGems = (text: string): Value<'gems'> | Refusal =>
  parseEach(
    text,
    /^(.+?)\s(\d+|\d{1,3}(?:,\d{3})+)\s?gp(?:\s+(\d+)\s?mana)?(?:\s+(\d+)\s?drawn)?$/is,
    'Opal 60 gp 2 mana 4 drawn',
    ([name = '', value = '', stored = '0', drawn = '0']) => ({
      name: name.trim(),
      value: Number(value.replaceAll(',', '')),
      stored: Number(stored),
      drawn: Number(drawn),
    }),
  )

export const makeGems = (gems: Value<'gems'>): string =>
  makeList(
    gems.map(
      ({ name, value, stored, drawn }) =>
        `${name} ${value} gp${stored ? ` ${stored} mana` : ''}${drawn ? ` ${drawn} drawn` : ''}`,
    ),
  )

export const parseAdders = (text: string): Value<'adders'> | Refusal =>
  parseEach(
    text,
    /^(.+?)\+(\d+)(?:\s+(\d+)\s?used)?$/is,
    'Ring +2 1 used',
    ([name = '', rating, used = '0']) => ({
      name: name.trim(),
      rating: Number(rating),
      used: Number(used),
    }),
  )

export const makeAdders = (adders: Value<'adders'>): string =>
  makeList(adders.map(({ name, rating, used }) => `${name} +${rating}${used ? ` ${used} used` : ''}`))

export function parseActivity(text: string): Value<'activity'> | Refusal {
  if (/^(sleep|sleeping|asleep)$/i.test(text)) return 'sleep'
  if (/^(light|resting)$/i.test(text)) return 'light'
  return /^(heavy|active)$/i.test(text) ? 'heavy' : unreadable(text, 'Sleep, Light or Heavy')
}

export function parseYesNo(text: string): boolean | Refusal {
  if (/^(y|yes|true|1|x)$/i.test(text)) return true
  return /^(n|no|false|0)$/i.test(text) ? false : unreadable(text, 'yes or no')
}

export function parseAspects(text: string): Value<'aspects'> | Refusal {
  const words: string[] = text.toLowerCase().match(/\p{L}+/gu) ?? []
  const known = words.every((word) => /^(book|spontaneous|both|neither|none|and)$/.test(word))
  const aspects = ASPECTS.filter((aspect) => words.includes(aspect) || words.includes('both'))
  return known ? aspects : unreadable(text, 'book, spontaneous, both or neither')
}
