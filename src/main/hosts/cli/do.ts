import { createInterface } from 'node:readline'
import { count } from '@shared/base/words'
import { differenceWords } from '@shared/engine/correction-events'
import { actOf, describe, plainText } from '@shared/engine/describe'
import { REMARK_TITLES, remarksOf } from '@shared/features/corrections/model'
import type { Lost } from '@shared/protocol/requests'
import { stamp } from '@shared/world/clock/dates'
import { asTyped } from '../../desk/correcting'
import { systemDice } from '../../desk/dice'
import type { CampaignFile } from '../../store/campaign-file'
import type { Committed } from '../../store/rows/campaign-rows'
import type { Rewrite } from '../../store/rows/correction-rows'
import { playCampaign } from './campaign'

function lostWords({ entry, count: steps, acts, playable }: Lost): string {
  const named = [...acts, ...(steps > acts.length ? [`${steps - acts.length} more`] : [])].join('; ')
  const offer = playable ? ` To play on from there, type “replay #${entry}”.` : ''
  return `Redo held ${count(steps, 'act')}, kept in the log: ${named}.${offer}`
}

function tellCorrected(rewrite: Rewrite): void {
  const { differences } = rewrite
  for (const difference of differences) console.log(`  ${differenceWords(difference)}`)
  if (differences.length === 0) console.log('  No figure differs.')
  for (const { kind, entry, act, words } of remarksOf(rewrite))
    console.log(`  ${REMARK_TITLES[kind]}: #${entry} (${act}). ${words}`)
}

export function report({ campaign }: CampaignFile, commit: Committed, rewrite?: Rewrite): void {
  const { how, entry, steps = 1, lost } = commit
  const lines = describe(entry.events)
  const later = steps > 1 ? `, and the ${count(steps - 1, 'act')} after it` : ''
  if (how !== 'done') {
    console.log(`${how === 'undone' ? 'Undone' : 'Redone'}: ${actOf(lines)}${later}.`)
    return
  }
  for (const line of lines) {
    // A correction's detail has only the first few of its differences, and all are told below.
    const words = plainText(rewrite ? { ...line, detail: undefined } : line)
    console.log(`${stamp(campaign.calendar, line.at)}  ${words}`)
  }
  if (rewrite) tellCorrected(rewrite)
  if (lost) console.log(lostWords(lost))
}

function runLine(file: CampaignFile, text: string): void {
  let rewrite: Rewrite | undefined
  const outcome = file.commit((campaign, past) => {
    const decided = asTyped(text, systemDice)(campaign, past)
    if (typeof decided === 'object' && decided.kind === 'rewrite') rewrite = decided
    return decided
  })
  if (outcome.kind === 'committed') report(file, outcome, rewrite)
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
