import { parseDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { refuse, validate, type Refusal } from '../../base/refusal'
import { DAY, HOUR } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Line } from '../../kernel/line'
import type { Calendar } from '../clock/calendar'
import { check, type Check } from '../clock/checks'

const PERCENT = /^(\d+(?:\.\d+)?) ?(?:%|percent)$/
const ONE_IN = /^(\d+)(?:[ -]in[ -]| ?\/ ?)(\d+)$/
const INTERVALS = new Map([
  ['hourly', HOUR],
  ['daily', DAY],
])

/** "10%", "1 in 6" or "1/6". */
function parseOdds(text: string): Pick<Check, 'chance' | 'outOf'> | undefined {
  const typed = text.trim().toLowerCase()
  const [, chance, outOf = 100] = PERCENT.exec(typed) ?? ONE_IN.exec(typed) ?? []
  return chance === undefined ? undefined : { chance: Number(chance), outOf: Number(outOf) }
}

/** "4h", "hour" or "hourly". */
const parseInterval = (text: string, calendar: Calendar): number | undefined =>
  INTERVALS.get(text.trim().toLowerCase()) ??
  parseDuration(text, calendar) ??
  parseDuration(`1 ${text}`, calendar)

/** A check from the boxes of a form, where a bare number is a percentage, or hours. */
export function typedCheck(
  { calendar, encounters: prepared }: Campaign,
  form: { chance: string; every: string; encounters: readonly Id[] },
): Check | Refusal {
  const odds = parseOdds(form.chance) ?? parseOdds(`${form.chance.trim()}%`)
  const every = parseInterval(form.every, calendar) ?? parseDuration(`${form.every}h`)
  if (!odds) return refuse('check', 'Give the check a chance, such as 10% or 1 in 6.')
  if (every === undefined) return refuse('check', 'Say how often to check, such as 4h or daily.')
  const encounters = form.encounters.filter((key) => key in prepared)
  return validate(check, withoutBlanks({ ...odds, every, encounters }))
}

/** All that follows “check”. An encounter's name ends before a word for which `follows` holds. */
export function readCheck(line: Line, follows: (word: string) => boolean): Check {
  const { calendar, encounters: prepared } = line.campaign
  const odds = line.need('a chance, such as 10% or 1 in 6', parseOdds) ?? { chance: 0, outOf: 1 }
  line.take('every', 'each', 'per')
  const every = line.need('how often, such as “every 4h” or “hourly”', (text) =>
    parseInterval(text, calendar),
  )
  const choices = { what: 'prepared encounter', groups: [Object.values(prepared)] }
  const encounters: Id[] = []
  if (line.take('for'))
    do {
      const named = line.choose(choices, (word) => word === 'or' || word === 'and' || follows(word))
      if (named) encounters.push(named.id)
    } while (line.take(',', 'or', 'and'))
  return withoutBlanks({ ...odds, every: every ?? 0, encounters })
}
