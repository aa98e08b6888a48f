import { makeTime } from '../../base/time-of-day'
import type { Campaign } from '../../engine/campaign'
import { describe, plainText } from '../../engine/describe'
import { stands, type Entry } from '../../engine/events'
import { dayIndex, nameOfDay, stamp } from '../../world/clock/dates'
import { asText, makeCsv } from '../party/csv'
import { markdown } from './markup'

/** Lines under a heading for each day. */
export function daysMarkdown({ calendar }: Campaign, lines: { at: number; words: string }[]): string {
  let day: number | undefined
  const parts = lines.map(({ at, words }) => {
    const heading = dayIndex(at) === day ? '' : `\n## ${markdown(nameOfDay(calendar, dayIndex(at)).full)}\n\n`
    day = dayIndex(at)
    return `${heading}- ${makeTime(at)} ${words}\n`
  })
  return parts.join('')
}

/** What became of an entry. One that a correction touched gives its number, so that the two can be matched. */
function fateOf({ id, undone, struckBy, replacedBy, replaces, dropped }: Entry): string | undefined {
  if (undone) return 'undone'
  if (replacedBy !== undefined) return `#${id}, replaced by #${replacedBy}`
  if (struckBy !== undefined) return `#${id}, struck out`
  if (replaces === undefined) return undefined
  return `#${id}, ${dropped ? 'dropped, ' : ''}in place of #${replaces}`
}

export function logMarkdown(campaign: Campaign, entries: Iterable<Entry>): string {
  const lines = Iterator.from(entries).flatMap((entry) =>
    describe(entry.events).map((line) => {
      const [text, fate] = [markdown(plainText(line)), fateOf(entry)]
      return { at: line.at, words: (stands(entry) ? text : `~~${text}~~`) + (fate ? ` (${fate})` : '') }
    }),
  )
  return `# ${markdown(campaign.title)}: the log\n${daysMarkdown(campaign, [...lines])}`
}

const HEADERS = [
  'Entry',
  'Game time',
  'Seconds',
  'What',
  'Detail',
  'Undone',
  'Real time',
  'Stands',
  'Struck by',
  'Replaced by',
]

const yesOrNo = (is: boolean): string => (is ? 'yes' : 'no')

export function logCsv({ calendar }: Campaign, entries: Iterable<Entry>): string {
  const rows = Iterator.from(entries).flatMap((entry) =>
    describe(entry.events).map(({ at, text, detail = '' }) => [
      String(entry.id),
      asText(stamp(calendar, at)),
      String(at),
      asText(text),
      asText(detail),
      yesOrNo(entry.undone),
      new Date(entry.written).toISOString(),
      yesOrNo(stands(entry)),
      String(entry.struckBy ?? ''),
      String(entry.replacedBy ?? ''),
    ]),
  )
  return makeCsv([HEADERS, ...rows])
}
