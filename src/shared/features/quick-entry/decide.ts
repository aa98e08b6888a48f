import type { Dice } from '../../base/dice'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import { apply, type Change } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { answered } from '../../kernel/question'
import { parseLine } from './parse'
import type { AboutThePast } from './past'
import { PHRASE_HELP } from './phrases'

/** With nobody to ask, each question takes its default answer; but a life is never risked unbidden. */
export function applyUnasked(campaign: Campaign, command: Command, dice: Dice): Change | Refusal {
  const outcome = apply(campaign, command, dice)
  if (outcome.kind !== 'question') return outcome
  if (outcome.grave && !command.anyway) return objection(outcome.code, outcome.message)
  return applyUnasked(campaign, answered(command, outcome, outcome.choices[0].answer), dice)
}

export function decideLine(
  campaign: Campaign,
  text: string,
  dice: Dice,
): Change | Refusal | AboutThePast | 'undo' | 'redo' {
  const { result } = parseLine(campaign, text)
  if (isRefusal(result)) return result
  if (result.type === 'help') return refuse('unchanged', PHRASE_HELP)
  if (result.type === 'correct' || result.type === 'undoTo') return result
  return result.type === 'undo' || result.type === 'redo' ? result.type : applyUnasked(campaign, result, dice)
}
