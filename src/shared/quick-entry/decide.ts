import { apply, type Change } from '../campaign/apply'
import type { Command } from '../campaign/commands'
import type { Campaign } from '../campaign/model'
import { isRefusal, objection, refuse, type Refusal } from '../campaign/refusal'
import type { Dice } from '../dice/dice'
import { parseLine } from './parse'
import { PHRASE_HELP } from './phrases'

/** With nobody to ask, each question takes its default answer; but a life is never risked unbidden. */
export function applyUnasked(campaign: Campaign, command: Command, dice: Dice): Change | Refusal {
  const outcome = apply(campaign, command, dice)
  if (outcome.kind !== 'question') return outcome
  if (outcome.code === 'couldKill' && !command.anyway) return objection(outcome.code, outcome.message)
  return applyUnasked(campaign, { ...command, ...outcome.choices[0].answer }, dice)
}

export function decideLine(campaign: Campaign, text: string, dice: Dice): Change | Refusal | 'undo' | 'redo' {
  const { result } = parseLine(campaign, text)
  if (isRefusal(result)) return result
  if (result.type === 'help') return refuse('unchanged', PHRASE_HELP)
  return result.type === 'undo' || result.type === 'redo' ? result.type : applyUnasked(campaign, result, dice)
}
