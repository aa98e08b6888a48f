import type { Dice } from './dice'
import { calledTotal, d20 } from './fields'
import { parseFaces, type FudgeThrow } from './fudge-dice'
import { parseNumber } from './matching'
import { refuse, type Refusal } from './refusal'

export type DiceKind = 'd20' | '4dF'

/** A real d20: its face, or the total that the player calls. With neither, Manaboard rolls. */
export const realDieFields = { roll: d20.optional(), total: calledTotal.optional() }
export interface RealDie {
  roll?: number
  total?: number
}

export const rollAndTotal = ({ roll, total }: { roll?: unknown; total?: number }): Refusal | undefined =>
  roll !== undefined && total !== undefined
    ? refuse('rollAndTotal', 'Give the roll or the total, not both.')
    : undefined

/** A total may hold a bonus that the sheet does not, so what is left of it need not be a face that a d20 has. */
export const faceOf = ({ roll, total }: RealDie, bonus: number): number | undefined =>
  total === undefined ? roll : total - bonus

/** The die for a check that is to be made later: as it was typed, or thrown now. */
export const keptDie = ({ roll, total }: RealDie, dice: Dice): RealDie =>
  total === undefined ? { roll: roll ?? dice(20) } : { total }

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
