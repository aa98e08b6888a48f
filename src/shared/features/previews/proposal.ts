import { isRefusal } from '../../base/refusal'
import type { Dice } from '../../base/dice'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import type { LogLine } from '../../engine/describe'
import { foresee } from './foresee'
import { rehearse } from './rehearse'

export interface ProposalSight {
  /** What taking it sends, with any objection overruled. Undefined if it cannot be taken. */
  taking?: Command
  objection?: string
  lines: LogLine[]
}

const EXTREMES: Dice[] = [() => 1, (sides) => sides]

/** That a cast works, and by what figures, if no die that is still to be thrown can change them. */
function settledCast(campaign: Campaign, command: Command): LogLine | undefined {
  const [low, high] = EXTREMES.map((dice) => {
    const rehearsal = rehearse(campaign, command, dice)
    return isRefusal(rehearsal) ? undefined : rehearsal.cast
  })
  return low && low.detail === high?.detail ? { ...low, text: 'It works.' } : undefined
}

/** What a player's command would do as the game stands, and what the GM would have to overrule. */
export function foreseeProposal(campaign: Campaign, command: Command): ProposalSight {
  const sight = foresee(campaign, command)
  if (isRefusal(sight)) {
    const canOverrule = sight.liftable && !command.anyway
    const overruled = canOverrule ? foreseeProposal(campaign, { ...command, anyway: true }) : { lines: [] }
    return { objection: sight.message, ...overruled }
  }
  const cast = sight.after ? undefined : settledCast(campaign, command)
  // Warnings come before the odds, which the outcome replaces.
  const odds = sight.lines.findIndex(({ tone }) => tone !== 'harm')
  return { taking: command, lines: cast && odds >= 0 ? sight.lines.with(odds, cast) : sight.lines }
}
