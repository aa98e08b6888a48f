import { merged } from '../base/objects'
import type { CommandRule } from '../kernel/command'
import type { WithDice } from '../kernel/dice-fields'
import { queueCommands } from '../world/activity/queue-commands'
import { attackCommands } from '../world/attacks/commands'
import { freeCastCommands } from '../world/casting/free-casts'
import { playersCommands } from '../world/creatures/commands'
import { calendarCommands } from '../world/days/calendar-commands'
import { timeCommands } from '../world/days/commands'
import { effectCommands } from '../world/effects/commands'
import { rosterCommands } from '../world/fights/roster-commands'
import { turnCommands } from '../world/fights/turn-commands'
import { healthCommands } from '../world/health/commands'
import { itemCommands } from '../world/items/commands'
import { rollCommands } from '../world/rolls/commands'
import { queueTasks } from './queue-tasks'
import { ruleCommands } from './rules/commands'
import { monsterCommands } from './rules/monster-commands'
import { partyCommands } from './sheets/commands'
import { MANIFESTS } from './systems'

export const COMMANDS = {
  ...partyCommands,
  ...timeCommands,
  ...healthCommands,
  ...rosterCommands,
  ...turnCommands,
  ...effectCommands,
  ...calendarCommands,
  ...ruleCommands,
  ...monsterCommands,
  ...playersCommands,
  ...itemCommands,
  ...freeCastCommands,
  ...rollCommands,
  ...attackCommands,
  ...queueCommands,
  queueTasks,
  ...merged(Object.values(MANIFESTS).map(({ commands }) => commands)),
}

export type CommandType = keyof typeof COMMANDS

type InputOf<Type extends CommandType> =
  (typeof COMMANDS)[Type] extends CommandRule<infer Input> ? Input : never

export type CommandOf<Type extends CommandType> = { type: Type; anyway?: boolean } & WithDice<InputOf<Type>>

export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType]

/** One with no dice in place of its numbers. */
export type PlainCommand = {
  [Type in CommandType]: { type: Type; anyway?: boolean } & InputOf<Type>
}[CommandType]
