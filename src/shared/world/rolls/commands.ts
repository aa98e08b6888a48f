import { z } from 'zod'
import { saves } from '../../base/d20'
import { parseDiceSum, unreadableDice } from '../../base/dice-sum'
import { id, whole } from '../../base/fields'
import { isRefusal, refuse } from '../../base/refusal'
import { realDieFields, rollAndTotal, type RealDie } from '../../base/typed-dice'
import type { Campaign } from '../../engine/campaign'
import { command } from '../../kernel/command'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import type { Creature } from '../creatures/model'
import { SAVES, type Save } from '../creatures/modifiers'
import { creatureCommand } from '../creatures/people'
import { statOf } from '../creatures/stats'
import { effectsOn, liftEffect } from '../effects/effects'
import type { Effect } from '../effects/model'
import { rollDice } from './rolling'

/** Null if that cannot be told. A natural 1 or 20 needs no bonus. */
function holds(die: number, bonus: number | undefined, dc: number | undefined): boolean | null {
  if (dc === undefined || (bonus === undefined && die !== 1 && die !== 20)) return null
  return saves(die, bonus ?? 0, dc)
}

export function rollSave(
  table: Table,
  creature: Creature,
  { save, dc, roll, total }: RealDie & { save: Save; dc?: number },
): boolean | null {
  const told = { type: 'saveRolled', who: person(creature), save, dc: dc ?? null } as const
  if (total !== undefined) {
    const held = dc === undefined ? null : total >= dc
    tell(table, { ...told, die: null, bonus: null, total, held })
    return held
  }
  const bonus = statOf(creature, save)
  const die = roll ?? diceFor(table, 'save', creature.id)(20)
  const held = holds(die, bonus?.value, dc)
  tell(table, { ...told, die, bonus, total: bonus && die + bonus.value, held })
  return held
}

/** The effects on a creature that a saving throw against a known DC would end. */
export function savesToEnd(
  campaign: Campaign,
  creature: Creature,
): { effect: Effect; save: Save; dc: number }[] {
  return effectsOn(campaign, creature.id).flatMap((effect) => {
    const [name, dc] = effect.saveEnds?.toLowerCase().split(' ') ?? []
    const save = SAVES.find((one) => one === name)
    return save && Number(dc) > 0 ? { effect, save, dc: Number(dc) } : []
  })
}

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
    (table, creature, asked) => {
      rollSave(table, creature, asked)
      return rollAndTotal(asked)
    },
  ),

  /** The save that a spell such as Hold Person allows on each turn. */
  struggle: creatureCommand({ effect: id.optional(), ...realDieFields }, (table, creature, asked) => {
    const due = savesToEnd(table.campaign, creature).find(
      ({ effect }) => (asked.effect ?? effect.id) === effect.id,
    )
    if (!due) return refuse('noSave', `Nothing on ${creature.name} is ended by a save.`)
    if (rollSave(table, creature, { ...asked, ...due })) liftEffect(table, due.effect, { on: [creature.id] })
    return rollAndTotal(asked)
  }),
}
