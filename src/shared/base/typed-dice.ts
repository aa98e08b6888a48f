import { parseFaces, type FudgeThrow } from './fudge-dice'
import { parseNumber } from './matching'
import { refuse, type Refusal } from './refusal'

export type DiceKind = 'd20' | '4dF'

export const parseFudgeThrow = (text: string): FudgeThrow | undefined => parseFaces(text) ?? parseNumber(text)

/** A throw of real dice as the GM types it. Blank means "roll for me". The command checks its range. */
export function parseThrow(text: string, dice: DiceKind): FudgeThrow | undefined | Refusal {
  const typed = text.trim()
  if (typed === '') return undefined
  const how = dice === 'd20' ? 'the number' : 'the total, or four faces such as +-0+'
  return (
    (dice === 'd20' ? parseNumber(typed) : parseFudgeThrow(typed)) ??
    refuse('die', `“${typed}” is not a throw of ${dice}. Type ${how}, or leave it blank to roll.`)
  )
}
