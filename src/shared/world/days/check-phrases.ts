import { parseDuration } from '../../base/duration'
import { withoutBlanks } from '../../base/objects'
import { DAY, HOUR } from '../../base/units'
import type { Line } from '../../kernel/line'
import type { Calendar } from '../clock/calendar'
import type { Check } from '../clock/checks'

const PERCENT = /^(\d+(?:\.\d+)?) ?(?:%|percent)$/
const ONE_IN = /^(\d+)(?:[ -]in[ -]| ?\/ ?)(\d+)$/
const INTERVALS = new Map([
  ['hourly', HOUR],
  ['daily', DAY],
])

/** "10%", "1 in 6" or "1/6". */
export function parseOdds(text: string): Pick<Check, 'chance' | 'outOf'> | undefined {
  const typed = text.trim().toLowerCase()
  const [, chance, outOf = 100] = PERCENT.exec(typed) ?? ONE_IN.exec(typed) ?? []
  return chance === undefined ? undefined : { chance: Number(chance), outOf: Number(outOf) }
}

/** "4h", "hour" or "hourly". */
export const parseInterval = (text: string, calendar: Calendar): number | undefined =>
  INTERVALS.get(text.trim().toLowerCase()) ?? parseDuration(text, calendar) ?? parseDuration(`1 ${text}`, calendar)

/** All that follows “check”. An encounter's name ends before a word for which `follows` holds. */
export function readCheck(line: Line, follows: (word: string) => boolean): Check {
  const { calendar, encounters: prepared } = line.campaign
  const odds = line.need('a chance, such as 10% or 1 in 6', parseOdds) ?? { chance: 0, outOf: 1 }
  line.take('every', 'each', 'per')
  const every = line.need('how often, such as “every 4h” or “hourly”', (text) => parseInterval(text, calendar))
  const choices = { what: 'prepared encounter', groups: [Object.values(prepared)] }
  const encounters: string[] = []
  if (line.take('for'))
    do {
      const named = line.choose(choices, (word) => word === 'or' || word === 'and' || follows(word))
      if (named) encounters.push(named.id)
    } while (line.take(',', 'or', 'and'))
  return withoutBlanks({ ...odds, every: every ?? 0, encounters })
}
