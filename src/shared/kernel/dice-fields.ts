import type { Command, PlainCommand } from '../engine/commands'

/** The fields of any command that may hold dice in place of a number. `apply` rolls them before a rule sees them. */
export const DICE_FIELDS = {
  amount: 'amount',
  points: 'amount',
  called: 'amount',
  hurt: 'amount',
  left: 'amount',
  count: 'amount',
  rounds: 'amount',
  seconds: 'duration',
  after: 'duration',
  taking: 'duration',
} as const

/** A command's fields as they may be given, with dice as they were typed: "2d6+3", or "1d4 rounds". */
export type WithDice<Fields> = {
  [Field in keyof Fields]: Field extends keyof typeof DICE_FIELDS ? Fields[Field] | string : Fields[Field]
}

export const isPlain = (command: Command): command is PlainCommand =>
  Object.entries(command).every(
    ([field, value]) => !Object.hasOwn(DICE_FIELDS, field) || typeof value !== 'string',
  )
