/** A spell's duration, as rulebooks and GMs write it. */
import { HIGHEST, type Dice } from '../../base/dice'
import { isWithinLimits, rollSum, type DiceSum } from '../../base/dice-sum'
import { parseDiceDuration, parseDuration } from '../../base/duration'
import { total } from '../../base/explained'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

/** What is over at once, never ends, or ends when the table says. */
const UNTIMED = /^(instant|perm|conc|until |see |special|varies|variable|none$|n\/a$|[-–—]$)/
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
  /** The seconds are had once for each pip of these. */
  dice?: DiceSum
  /** It is had once for every so many caster levels; if undefined, just once. */
  levels?: number
  /** It is had at most so many times. */
  most: number
}

function readTerm(text: string, unit: string): Term | undefined {
  const [, term = text, most = Infinity] = /^(.+) max (\d+)$/.exec(text) ?? []
  const [, length = term, levels] = PER_LEVEL.exec(term) ?? []
  const rolled = parseDiceDuration(length)
  if (rolled && !isWithinLimits(rolled.dice)) return undefined
  // "1 round + 1 per three levels" gives its unit once.
  const seconds = rolled?.each ?? parseDuration(length) ?? parseDuration(`${length}${unit}`)
  if (!seconds) return undefined
  return {
    seconds,
    dice: rolled?.dice,
    levels: levels === undefined ? undefined : Number(levels) || 1,
    most: Number(most),
  }
}

/** None if there is nothing to time; undefined if it cannot be read. */
function termsOf(duration: string): Term[] | undefined {
  const text = bare(duration).replace(/(d\d+) ?\+ ?(?=\d+(r| [a-z]))/, '$1+')
  if (duration.trim() === '' || UNTIMED.test(text)) return []
  const [unit = ''] = /[a-z]+/.exec(text) ?? []
  // The plus in "1d4+1 rounds" belongs to the dice.
  const terms = text.split(/(?<!d\d+) ?\+ ?| plus /).map((term) => readTerm(term, unit))
  return terms.every((term) => term !== undefined) ? terms : undefined
}

export const isDuration = (text: string): boolean => termsOf(text) !== undefined

export const isRolled = (duration: string): boolean => termsOf(duration)?.some(({ dice }) => dice) ?? false

export const needsConcentration = (duration: string): boolean => /^\s*conc/i.test(duration)

export const isPermanent = (duration: string): boolean => /^\s*(perm|until )/i.test(duration)

/** Seconds in "10 min./level" or "1d4 rounds" at a caster level; undefined if there is nothing to time. */
export function spellSeconds(
  duration: string,
  casterLevel: number,
  throwDie: Dice = HIGHEST,
): number | undefined {
  const terms = termsOf(duration) ?? []
  const lengths = terms.map(({ seconds, dice, levels, most }) => {
    const times = levels ? Math.min(most, Math.floor(casterLevel / levels)) : 1
    return seconds * times * (dice ? Math.max(1, rollSum(dice, throwDie)) : 1)
  })
  // "1 round/2 levels" still lasts a round at 1st level.
  return total(lengths) || terms[0]?.seconds
}
