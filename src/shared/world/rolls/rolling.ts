import {
  facesOf,
  parseDiceSum,
  pastLimits,
  splitSign,
  unreadableDice,
  type DiceSum,
} from '../../base/dice-sum'
import { parseDiceDuration } from '../../base/duration'
import { total } from '../../base/explained'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { DICE_FIELDS } from '../../kernel/dice-fields'
import { diceFor, type Table } from '../../kernel/table'
import type { Roll, RollEvent } from './events'

export function rollDice(table: Table, purpose: string, dice: string, sum: DiceSum): Roll | Refusal {
  const fault = pastLimits(dice, sum)
  if (fault) return refuse('limit', fault)
  const faces = facesOf(sum, diceFor(table, purpose, 'all'))
  return { dice, faces, plus: sum.plus, value: total(faces) + sum.plus }
}

const ROLLED_FIELDS = Object.entries(DICE_FIELDS)

/** `each` is what one pip is worth in the field. */
function readField(
  { campaign }: Table,
  kind: 'amount' | 'duration',
  text: string,
): { sum: DiceSum; each: number } | Refusal {
  if (kind === 'duration') {
    const length = parseDiceDuration(text, campaign.calendar)
    return length
      ? { sum: length.dice, each: length.each }
      : refuse('duration', `“${text}” is not a length of time, such as 1d4 rounds.`)
  }
  const { sign, size } = splitSign(text)
  const sum = parseDiceSum(size)
  return sum ? { sum, each: sign } : refuse('dice', unreadableDice(text))
}

/**
 * The numbers that a command's dice come to, by field, and the rolls for the log. One roll serves everyone
 * in the act. As with a blow in the base game, penalties never bring it below 1.
 */
export function rollFields(
  table: Table,
  command: Record<string, unknown>,
): { numbers: Record<string, number>; rolls: RollEvent[] } | Refusal {
  const numbers: Record<string, number> = {}
  const rolls: RollEvent[] = []
  for (const [field, kind] of ROLLED_FIELDS) {
    const text = command[field]
    if (typeof text !== 'string') continue
    const read = readField(table, kind, text)
    if (isRefusal(read)) return read
    const roll = rollDice(table, field, splitSign(text).size, read.sum)
    if (isRefusal(roll)) return roll
    const value = Math.max(1, roll.value)
    numbers[field] = value * read.each
    rolls.push({ type: 'rolledFor', ...roll, value, ...(kind === 'duration' && { seconds: numbers[field] }) })
  }
  return { numbers, rolls }
}
