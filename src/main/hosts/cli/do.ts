import { createInterface } from 'node:readline'
import { refuse } from '@shared/base/refusal'
import { actOf, describe, plainText } from '@shared/engine/describe'
import { decideLine } from '@shared/features/quick-entry/decide'
import { stamp } from '@shared/world/clock/dates'
import { systemDice } from '../../desk/dice'
import type { CampaignFile } from '../../store/campaign-file'
import type { Committed } from '../../store/rows/campaign-rows'
import { playCampaign } from './campaign'

export function report({ campaign }: CampaignFile, { how, entry }: Committed): void {
  const lines = describe(entry.events)
  if (how === 'done')
    for (const line of lines) console.log(`${stamp(campaign.calendar, line.at)}  ${plainText(line)}`)
  else console.log(`${how === 'undone' ? 'Undone' : 'Redone'}: ${actOf(lines)}.`)
}

function runLine(file: CampaignFile, text: string): void {
  const outcome = file.commit((campaign) => {
    const decided = decideLine(campaign, text, systemDice)
    return typeof decided === 'object' && 'type' in decided ? refuse('unreadable', 'Use the log.') : decided
  })
  if (outcome.kind === 'committed') report(file, outcome)
  // A script that asks for what is already so has got what it wanted.
  else if (outcome.code === 'unchanged') console.log(outcome.message)
  else {
    const lift = outcome.kind === 'refusal' && outcome.liftable ? ' Add “anyway” to overrule.' : ''
    throw new Error(`“${text.slice(0, 200)}”: ${outcome.message}${lift}`, { cause: outcome })
  }
}

async function* pipedLines(): AsyncGenerator<string> {
  try {
    for await (const line of createInterface(process.stdin)) if (line.trim()) yield line
  } finally {
    // A pipe that is still open would keep the process alive after a refusal.
    process.stdin.destroy()
  }
}

export function doLines(path: string, lines: string[]): Promise<void> {
  return playCampaign(path, async (file, backUpIfDue) => {
    for (const line of lines)
      for await (const text of line === '-' ? pipedLines() : [line]) {
        runLine(file, text)
        if (line === '-') backUpIfDue()
      }
  })
}
