import type { Campaign } from '../../engine/campaign'
import type { Entry } from '../../engine/events'
import { recapOf, type Recap } from '../recap/recap'
import { daysMarkdown } from './log'
import { markdown, markdownTable } from './markup'

export function writeRecap(campaign: Campaign, { summary, casting, lines }: Recap): string {
  const days = daysMarkdown(
    campaign,
    lines.map(({ at, text, details }) => ({ at, words: [text, ...details].map(markdown).join('\n  - ') })),
  )
  const casts = casting.rows.length > 0 ? `\n## Spells cast\n\n${markdownTable(casting)}\n` : ''
  return `# ${markdown(campaign.title)}: a recap\n\n${markdown(summary)}\n${days}${casts}`
}

export const recapMarkdown = (campaign: Campaign, entries: Iterable<Entry>): string =>
  writeRecap(campaign, recapOf(campaign, entries))
