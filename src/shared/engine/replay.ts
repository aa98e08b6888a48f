import type { Dice } from '../base/dice'
import { numberOfId } from '../kernel/draws'
import type { Halt } from '../kernel/question'
import { apply, type Change, type Script } from './apply'
import type { Campaign } from './campaign'

export interface Replay {
  campaign: Campaign
  /** What became of each act. One that halts changes nothing, and the rest go on. */
  outcomes: (Change | Halt)[]
}

function noNewDice(): never {
  throw new Error('An act needs a die that it did not throw before.')
}

/** Plays acts again, each with the dice and the ids that it had. `dice` throws any that they never threw. */
export function replay(start: Campaign, scripts: readonly Script[], dice: Dice = noNewDice): Replay {
  const taken = scripts.flatMap(({ ids }) => ids.map(numberOfId))
  const firstFreeId = taken.reduce((highest, number) => Math.max(highest, number), 0) + 1
  const outcomes: Replay['outcomes'] = []
  let campaign = start
  for (const { command, thrown, ids } of scripts) {
    const outcome = apply(campaign, command, dice, { thrown, ids, firstFreeId })
    if (outcome.kind === 'change') campaign = outcome.campaign
    outcomes.push(outcome)
  }
  return { campaign, outcomes }
}
