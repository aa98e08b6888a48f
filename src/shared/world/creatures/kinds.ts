import { nameKey } from '../../base/names'

/** A foe's name taken apart: "Orc 2" and "Orc B" are of the kind "Orc", and so is "Orc". */
export interface Label {
  kind: string
  number?: number
  letter?: string
}

export function readLabel(name: string): Label {
  const [, kind = name, number, letter] = /^(.+?)\s+(?:(\d{1,6})|([A-Z]{1,2}))$/.exec(name) ?? []
  return { kind, number: number === undefined ? undefined : Number(number), letter }
}

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/$/, 's'],
  [/(?<=[sxzo]|[cs]h)$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
]

export function isPluralOf(word: string, kind: string): boolean {
  const plural = nameKey(word)
  const singular = nameKey(kind)
  return PLURAL_ENDINGS.some(
    ([ending, instead]) => ending.test(singular) && singular.replace(ending, instead) === plural,
  )
}

/** "orcs" and "lizardmen", but not "succubus". */
export const looksPlural = (word: string): boolean => /([^siu]s|men)$/.test(nameKey(word))

/** The first that fits is taken. */
const SINGULAR_ENDINGS: [RegExp, string][] = [
  [/men$/, 'man'],
  [/(?<=ar|l|ie)ves$/, 'f'],
  [/(?<=[pr])ies$/, 'y'],
  [/(?<=ss|x|[cs]h|ero)es$/, ''],
  [/s$/, ''],
]

/** For a plural that the bestiary does not know. In "Sons of Ares" it is not the last word, so that is left alone. */
export function guessSingular(name: string): string {
  if (!looksPlural(name) || / of /i.test(name)) return name
  const rule = SINGULAR_ENDINGS.find(([ending]) => ending.test(name))
  return rule ? name.replace(...rule) : name
}

export const sameKind = (a: string, b: string): boolean =>
  nameKey(a) === nameKey(b) || isPluralOf(a, b) || isPluralOf(b, a)
