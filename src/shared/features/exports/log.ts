import { makeTime } from '../../base/time-of-day'
import type { Campaign } from '../../engine/campaign'
import { describe, plainText } from '../../engine/describe'
import type { Entry } from '../../engine/events'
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

export function logMarkdown(campaign: Campaign, entries: Iterable<Entry>): string {
  const lines = Iterator.from(entries).flatMap(({ events, undone }) =>
    describe(events).map((line) => ({
      at: line.at,
      words: undone ? `~~${markdown(plainText(line))}~~ (undone)` : markdown(plainText(line)),
    })),
  )
  return `# ${markdown(campaign.title)}: the log\n${daysMarkdown(campaign, [...lines])}`
}

export function logCsv({ calendar }: Campaign, entries: Iterable<Entry>): string {
  const rows = Iterator.from(entries).flatMap(({ id, written, events, undone }) =>
    describe(events).map(({ at, text, detail = '' }) => [
      String(id),
      asText(stamp(calendar, at)),
      String(at),
      asText(text),
      asText(detail),
      undone ? 'yes' : 'no',
      new Date(written).toISOString(),
    ]),
  )
  return makeCsv([['Entry', 'Game time', 'Seconds', 'What', 'Detail', 'Undone', 'Real time'], ...rows])
}
