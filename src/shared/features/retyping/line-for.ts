import type { Envelope } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import { parseLine } from '../quick-entry/parse'

/** The quick-entry line that gives a stored command, in the campaign as it stood before it. */
export function lineFor(campaign: Campaign, command: Envelope): string | undefined {
  if (command.type !== 'note') return undefined
  const line = `note ${String(command.text)}`
  const { result } = parseLine(campaign, line)
  return 'text' in result && result.text === command.text ? line : undefined
}
