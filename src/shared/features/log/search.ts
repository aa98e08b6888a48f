import { nameKey } from '../../base/names'

/** What the GM types for characters that a keyboard lacks, where dropping an accent is not enough. */
const TYPED_AS = new Map(
  Object.entries({
    '−': '-',
    '–': '-',
    '—': '-',
    '‘': "'",
    '×': 'x',
    æ: 'ae',
    œ: 'oe',
    ß: 'ss',
    ø: 'o',
    ł: 'l',
    đ: 'd',
    ð: 'd',
    þ: 'th',
    ı: 'i',
  }),
)
const BEYOND_ASCII = /[\u0080-\uffff]/g
const ACCENTS = /[\u0300-\u036f]/g

/** A long log repeats the same few characters, and working one out is slow. */
const plainForms = new Map<string, string>()

function plainForm(character: string): string {
  let plain = plainForms.get(character)
  if (plain === undefined) {
    const bare = character.normalize('NFD').replace(ACCENTS, '')
    plain = TYPED_AS.get(bare) ?? bare
    plainForms.set(character, plain)
  }
  return plain
}

const asTyped = (key: string): string => key.replace(BEYOND_ASCII, plainForm)

/** Each word of a search, or each phrase in double quotes. */
export function searchTerms(search: string): string[] {
  const terms = asTyped(nameKey(search)).match(/["“”][^"“”]+["“”]|[^\s"“”]+/g) ?? []
  return terms.map((term) => term.replace(/["“”]/g, ''))
}

/** Whether an entry's words, given as their `nameKey`, hold every term, in any order. */
export function holdsAll(words: string, terms: readonly string[]): boolean {
  const plain = asTyped(words)
  return terms.every((term) => plain.includes(term))
}
