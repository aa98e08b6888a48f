import { z } from 'zod'
import { saves } from '../../base/d20'
import { parseDiceSum, unreadableDice } from '../../base/dice-sum'
import { whole } from '../../base/fields'
import { isRefusal, refuse } from '../../base/refusal'
import { realDieFields, rollAndTotal } from '../../base/typed-dice'
import { command } from '../../kernel/command'
import { person } from '../../kernel/event'
import { diceFor, tell } from '../../kernel/table'
import { SAVES } from '../creatures/modifiers'
import { creatureCommand } from '../creatures/people'
import { statOf } from '../creatures/stats'
import { rollDice } from './rolling'

/** Null if that cannot be told. A natural 1 or 20 needs no bonus. */
function holds(die: number, bonus: number | undefined, dc: number | undefined): boolean | null {
  if (dc === undefined || (bonus === undefined && die !== 1 && die !== 20)) return null
  return saves(die, bonus ?? 0, dc)
}

/** These are logged, and change nothing. */
export const rollCommands = {
  rollDice: command({ dice: z.string() }, (table, { dice }) => {
    const sum = parseDiceSum(dice)
    const roll = sum ? rollDice(table, 'roll', dice, sum) : refuse('dice', unreadableDice(dice))
    if (isRefusal(roll)) return roll
    tell(table, { type: 'rolled', ...roll })
    return undefined
  }),

  rollSave: creatureCommand(
    {
      save: z.enum(SAVES, 'A save is Fortitude, Reflex or Will.'),
      dc: whole('A DC', 1, 200).optional(),
      ...realDieFields,
    },
    (table, creature, { save, dc, roll, total }) => {
      const told = { type: 'saveRolled', who: person(creature), save, dc: dc ?? null } as const
      if (total !== undefined) {
        tell(table, { ...told, die: null, bonus: null, total, held: dc === undefined ? null : total >= dc })
        return rollAndTotal({ roll, total })
      }
      const bonus = statOf(creature, save)
      const die = roll ?? diceFor(table, 'save', creature.id)(20)
      tell(table, {
        ...told,
        die,
        bonus,
        total: bonus && die + bonus.value,
        held: holds(die, bonus?.value, dc),
      })
      return undefined
    },
  ),
}
