import { z } from 'zod'
import type { Question } from '../../kernel/question'
import type { Table } from '../../kernel/table'
import { isRunning } from '../initiative/model'
import { endFight } from './turns'

/** The answer that a command which moves the clock may carry. */
export const fightChoice = z.enum(['end', 'keep']).optional()

/** Before the clock moves under a fight: ends it, leaves it running, or asks which. */
export function settleFight(table: Table, choice: z.output<typeof fightChoice>): Question | undefined {
  if (!isRunning(table.campaign.fight) || choice === 'keep') return undefined
  if (choice === 'end') {
    endFight(table)
    return undefined
  }
  return {
    kind: 'question',
    code: 'endFight',
    title: 'A fight is running',
    message: 'End the fight first? Keeping it running moves the clock, but not the round or the turn.',
    choices: [
      { label: 'End the fight', answer: { fight: 'end' } },
      { label: 'Keep it running', answer: { fight: 'keep' } },
    ],
  }
}
