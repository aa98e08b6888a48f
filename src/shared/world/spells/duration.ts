/** A spell's duration, as rulebooks and GMs write it. */
import { parseDuration } from '../../base/duration'
import { total } from '../../base/explained'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

/** What is over at once, never ends, or ends when the table says. */
const UNTIMED = /^(instant|perm|conc|until |see |special|varies|variable|none$|n\/a$|[-–—]$)/
/** "1d4 rounds" and "2d4r", but not "1d4h", which is a day and four hours. */
const DICE = /^\d*d\d+(r| ?[+-]| [a-z])/
const PER_LEVEL = /^(.+?) ?(?:\/|per|a|each|every) ?(\d*) ?(?:caster )?(?:levels?|lvls?|lv|cl)$/

/** The length alone: "Concentration, up to 1 min./level (D); see text" gives "1 min/level". */
function bare(duration: string): string {
  return duration
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(concentration,? \(?)?up to /, '')
    .replace(/[();].*|,? (or|then|until|see) .*/, '')
    .replace(/(?<=[a-z])\./g, '')
    .replace(/,/g, ' ')
    .replace(/^an? /, '1 ')
    .replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || word))
    .replace(/(\d+) ?months?/, (_, months: string) => `${Number(months) * 30}d`)
    .replace(/(\d+) ?years?/, (_, years: string) => `${Number(years) * 365}d`)
    .trim()
}

interface Term {
  seconds: number
  /** It is had once for every so many caster levels; if undefined, just once. */
  levels?: number
}

/** None if there is nothing to time; undefined if it cannot be read. */
function termsOf(duration: string): Term[] | undefined {
  const text = bare(duration)
  if (duration.trim() === '' || UNTIMED.test(text) || DICE.test(text)) return []
  const [unit = ''] = /[a-z]+/.exec(text) ?? []
  const terms: Term[] = []
  for (const term of text.split(/ ?\+ ?| plus /)) {
    const [, length = term, levels] = PER_LEVEL.exec(term) ?? []
    // "1 round + 1 per three levels" gives its unit once.
    const seconds = parseDuration(length) ?? parseDuration(`${length}${unit}`)
    if (!seconds) return undefined
    terms.push({ seconds, levels: levels === undefined ? undefined : Number(levels) || 1 })
  }
  return terms
}

export const isDuration = (text: string): boolean => termsOf(text) !== undefined

/** Seconds in "10 min./level" or "24h" at a caster level; undefined if there is nothing to time. */
export function spellSeconds(duration: string, casterLevel: number): number | undefined {
  const terms = termsOf(duration) ?? []
  const lengths = terms.map(
    ({ seconds, levels }) => seconds * (levels ? Math.floor(casterLevel / levels) : 1),
  )
  // "1 round/2 levels" still lasts a round at 1st level.
  return total(lengths) || terms[0]?.seconds
}
