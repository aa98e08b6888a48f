import { createInterface } from 'node:readline'
import { apply } from '@shared/campaign/apply'
import { isRefusal, objection } from '@shared/campaign/refusal'
import { actOf, describe, plainText } from '@shared/log/describe'
import { parseLine } from '@shared/quick-entry/parse'
import { dayOf, makeTime } from '@shared/time/clock'
import { systemDice } from '../dice'
import type { CampaignFile, Committed, Decision } from '../store/campaign-file'
import { withCampaign } from './failure'

/** Takes the default wherever the console would ask, but never risks a life unbidden. */
export const decideLine =
  (text: string): Decision =>
  (campaign) => {
    const { result } = parseLine(campaign, text)
    if (isRefusal(result)) return result
    if (result.type === 'undo' || result.type === 'redo') return result.type
    for (let command = result; ; ) {
      const outcome = apply(campaign, command, systemDice)
      if (outcome.kind !== 'question') return outcome
      if (outcome.code === 'couldKill') return objection(outcome.code, outcome.message)
      command = { ...command, ...outcome.choices[0].answer }
    }
  }

export function report({ how, entry }: Committed): void {
  const lines = describe(entry.events)
  if (how === 'done') for (const line of lines) console.log(`Day ${dayOf(line.at)}, ${makeTime(line.at)}  ${plainText(line)}`)
  else console.log(`${how === 'undone' ? 'Undone' : 'Redone'}: ${actOf(lines)}.`)
}

function runLine(file: CampaignFile, text: string): void {
  const outcome = file.commit(decideLine(text))
  if (outcome.kind === 'committed') report(outcome)
  // A script that asks for what is already so has got what it wanted.
  else if (outcome.code === 'unchanged') console.log(outcome.message)
  else {
    const lift = outcome.kind === 'refusal' && outcome.liftable ? ' Add “anyway” to overrule.' : ''
    throw new Error(`“${text.slice(0, 200)}”: ${outcome.message}${lift}`)
  }
}

export function doLines(path: string, lines: string[]): Promise<void> {
  return withCampaign(path, async (file) => {
    for (const line of lines) {
      if (line !== '-') runLine(file, line)
      else for await (const piped of createInterface(process.stdin)) if (piped.trim()) runLine(file, piped)
    }
  })
}
