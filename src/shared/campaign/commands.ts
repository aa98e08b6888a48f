import { calendarCommands } from '../calendar/commands'
import { effectCommands } from '../effects/commands'
import { rosterCommands } from '../encounter/roster-commands'
import { turnCommands } from '../encounter/turn-commands'
import { fudgeCommands } from '../fudge/commands'
import { healthCommands } from '../health/commands'
import { manaCommands } from '../mana/commands'
import { partyCommands } from '../party/commands'
import { playersCommands } from '../players/commands'
import { ruleCommands } from '../rules/commands'
import { timeCommands } from '../time/commands'
import type { CommandRule } from './command'

export const COMMANDS = {
  ...partyCommands,
  ...timeCommands,
  ...healthCommands,
  ...rosterCommands,
  ...turnCommands,
  ...effectCommands,
  ...calendarCommands,
  ...ruleCommands,
  ...playersCommands,
  ...manaCommands,
  ...fudgeCommands,
}

export type CommandType = keyof typeof COMMANDS

export type CommandOf<Type extends CommandType> =
  (typeof COMMANDS)[Type] extends CommandRule<infer Input> ? { type: Type; anyway?: boolean } & Input : never

export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType]
