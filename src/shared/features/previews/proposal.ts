import { isRefusal } from '../../base/refusal'
import type { Dice } from '../../base/dice'
import { apply } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import type { LogLine } from '../../engine/describe'
import { systemOf } from '../../engine/systems'
import type { Question } from '../../kernel/question'
import { foresee } from './foresee'
import { rehearse, type Cast } from './rehearse'

export interface ProposalSight {
  /** What taking it sends, with any objection overruled and any formality answered. Undefined if it cannot be taken. */
  taking?: Command
  objection?: string
  /** The roll that Manaboard would make on taking it, though the player could throw it. */
  rolls?: string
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

/** One that only warns, or asks for a die that Manaboard can throw, while no life is at stake. */
const isFormality = ({ choices, grave }: Question): boolean => choices.length === 1 && !grave

/** Answers each formality that the lines tell of, and moves its line to the top, where it cannot be missed. */
function withoutFormalities(campaign: Campaign, taking: Command, lines: LogLine[]): ProposalSight {
  const asked = apply(campaign, taking, () => 1, { quiet: true })
  const settled = { taking, lines }
  if (asked.kind !== 'question' || !isFormality(asked)) return settled
  const told = lines.find(({ text }) => text === asked.message)
  if (!told) return settled
  const others = lines.filter((line) => line !== told)
  const rest = withoutFormalities(campaign, { ...taking, ...asked.choices[0].answer }, others)
  return {
    ...rest,
    ...(asked.die && { rolls: asked.die.name }),
    lines: [{ ...told, tone: 'harm' }, ...rest.lines],
  }
}

/** Of a proposal's command. Without a d20 Manaboard rolls no save and no amount, so a cast stops at its result for the GM. */
export function needsResult(campaign: Campaign, command: Command): command is Cast {
  const caster = 'spell' in command && 'who' in command ? campaign.characters[command.who] : undefined
  return caster !== undefined && systemOf(caster).dice !== 'd20'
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
  return withoutFormalities(campaign, command, cast && odds >= 0 ? sight.lines.with(odds, cast) : sight.lines)
}
