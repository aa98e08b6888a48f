import { z } from 'zod'
import { isWithinLimits, parseDiceSum } from '../../base/dice-sum'
import { bonus, name, shortText } from '../../base/fields'
import { statBlock } from '../creatures/model'
import { foeHp } from '../initiative/model'

function canBeRolled(text: string): boolean {
  const sum = parseDiceSum(text)
  return sum !== undefined && isWithinLimits(sum)
}

/** An entry of the bestiary. A figure that is absent is unknown; null is a score that the creature does not have. */
export const monster = statBlock.extend({
  name,
  /** "4d8+4d12+35". Half or a quarter of a die is one smaller die with the same average. */
  hpDice: shortText('The dice for hit points')
    .refine(canBeRolled, 'Write the dice for hit points like 6d8+36.')
    .optional(),
  maxHp: foeHp.optional(),
  initiative: bonus('Initiative').optional(),
})
export type Monster = z.output<typeof monster>
