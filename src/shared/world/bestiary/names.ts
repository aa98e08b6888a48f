import { nameKey } from '../../base/names'
import { isPluralOf } from '../creatures/kinds'

const WORD = /[^\s,()-]+/g

export const wordsOf = (name: string): string[] => nameKey(name).replaceAll("'", '').match(WORD) ?? []

export const wordsIn = (names: string[]): string[] => [...new Set(names.flatMap(wordsOf))]

/** The same in any case or word order. The brackets keep "constructor" from being found in every object. */
export const monsterKey = (name: string): string => `(${wordsOf(name).toSorted().join(' ')})`

/** "succubi" and "fungi". */
const isLatinPluralOf = (word: string, singular: string): boolean => word === singular.replace(/us$/, 'i')

/** The name, with each plural of a known word made singular: "Dire Wolves" gives "Dire Wolf". */
export function inSingular(name: string, known: string[]): string {
  return name.replace(WORD, (typed) => {
    const [word = ''] = wordsOf(typed)
    if (known.includes(word)) return typed
    const singular = known.find(
      (one) => one[0] === word[0] && (isPluralOf(word, one) || isLatinPluralOf(word, one)),
    )
    if (!singular) return typed
    const spelt = typed.slice(0, singular.length)
    return nameKey(spelt) === singular ? spelt : typed.charAt(0) + singular.slice(1)
  })
}
