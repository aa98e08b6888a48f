import type { KeptDice } from '../../kernel/system'
import type { Mage } from './model'
import { chanceToWork } from './odds'

export const fudgeKeptDice: KeptDice<Mage> = {
  turnToBest(work) {
    if (work.kind === 'ritual') Object.assign(work.attempt, { roll: 4, save: null })
  },
  chance: (_, __, work) =>
    work.kind === 'ritual' ? chanceToWork(work.attempt.level, work.attempt.modifier) : undefined,
  toldBy: ['fudgeCast'],
}
