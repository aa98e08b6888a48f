import { refuse, type Refusal } from '../campaign/refusal'
import { parseNumber } from '../quick-entry/line'

export type DiceKind = 'd20' | '4dF'

/** A throw of real dice as the GM types it. Blank means "roll for me". The command checks its range. */
export function parseThrow(text: string, dice: DiceKind): number | undefined | Refusal {
  const typed = text.trim()
  if (typed === '') return undefined
  return (
    parseNumber(typed) ??
    refuse('die', `“${typed}” is not a throw of ${dice}. Type the number, or nothing to roll.`)
  )
}
