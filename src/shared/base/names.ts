import { closest, distance } from 'fastest-levenshtein'

export interface Named {
  name: string
}

const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/

/** Two names with one key are the same name. */
export function nameKey(name: string): string {
  const straight = name.includes('’') ? name.replaceAll('’', "'") : name
  // Most names are plain words, and the rules compare them often.
  if (PLAIN_WORDS.test(straight)) return straight.toLowerCase()
  return straight.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()
}

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b)

/** Orc 2 comes before Orc 10. */
export const byName = (a: Named, b: Named): number => a.name.localeCompare(b.name, 'en', { numeric: true })

export const hasName = (names: readonly string[], name: string): boolean =>
  names.some((other) => sameName(other, name))

export function findNamed<T extends Named>(things: readonly T[], name: string): T | undefined {
  const exact = things.find((thing) => thing.name === name)
  if (exact) return exact
  const key = nameKey(name)
  return things.find((thing) => nameKey(thing.name) === key)
}

export const distinctNames = (names: readonly string[]): string[] => [
  ...new Map(names.map((name) => [nameKey(name), name])).values(),
]

export const repeatedName = (names: readonly string[]): string | undefined =>
  Map.groupBy(names, nameKey)
    .values()
    .find((same) => same.length > 1)?.[0]

/** One letter dropped, added or wrong, or two swapped. Short words are too like one another to tell. */
export function isSlipFor(typed: string, name: string): boolean {
  const [key, meant] = [nameKey(typed), nameKey(name)]
  const letters = (word: string): string => word.split('').sort().join('')
  return key.length > 4 && distance(key, meant) <= (letters(key) === letters(meant) ? 2 : 1)
}

/** " Did you mean …?" if a name is a slip of the fingers away, else nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  if (names.length === 0) return ''
  const key = nameKey(typed)
  const keys = names.map(nameKey)
  const best = closest(key, keys)
  const near = best.startsWith(key) || distance(key, best) <= Math.max(key.length > 3 ? 2 : 1, key.length / 3)
  return near ? ` Did you mean ${names[keys.indexOf(best)] ?? best}?` : ''
}
