import * as fc from 'fast-check'
import { anyNumber, joined, pick, sequence, sometimesMutated } from './mutation'

const dice = sequence(
  fc.oneof(pick('', '2', '1000'), anyNumber),
  pick('d', 'D'),
  fc.oneof(pick('6', '%', 'F'), anyNumber),
)
const term = fc.oneof(dice, anyNumber)
const more = joined('', sequence(pick('+', '-', ' + ', '−'), term), 3)

export const anyDice = sometimesMutated(fc.oneof(dice, sequence(term, more)), 500)
