import { isRefusal, type Refusal } from '../../base/refusal'
import { apply } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { describe, type LogLine } from '../../engine/describe'
import { SYSTEMS } from '../../engine/systems'
import { isPlain } from '../../kernel/dice-fields'
import { foretellFreeCast } from '../../world/casting/free-casts'

export interface Foresight {
  kind: 'foresight'
  lines: LogLine[]
  /** The campaign afterwards, unless that is up to the dice. */
  after?: Campaign
}

const UP_TO_THE_DICE = 'The dice will decide.'

/** What a command would do, found by running it on a copy. What hangs on dice is left unsaid. */
export function foresee(campaign: Campaign, command: Command): Foresight | Refusal {
  const thrown: number[] = []
  const outcome = apply(campaign, command, (sides) => {
    thrown.push(sides)
    return 1
  })
  if (isRefusal(outcome)) return outcome
  if (outcome.kind === 'question' && outcome.code === 'warning') {
    const sight = foresee(campaign, { ...command, ...outcome.choices[0].answer })
    const warning: LogLine = { text: outcome.message, tone: 'harm', at: campaign.clock }
    return isRefusal(sight) ? sight : { ...sight, lines: [warning, ...sight.lines] }
  }
  if (outcome.kind === 'change' && thrown.length === 0)
    return { kind: 'foresight', lines: describe(outcome.events), after: outcome.campaign }

  const say = (text: string): LogLine => ({ text, at: campaign.clock })
  if (!isPlain(command)) return { kind: 'foresight', lines: [say(UP_TO_THE_DICE)] }
  const odds = [
    ...Object.values(SYSTEMS).flatMap((system) => system.casting?.foretell(campaign, command) ?? []),
    ...foretellFreeCast(campaign, command),
  ]
  const joining = outcome.kind === 'change' && /^(enlisted|fightStarted)$/.test(outcome.events[0]?.type ?? '')
  if (joining)
    return {
      kind: 'foresight',
      lines: [describe(outcome.events)[0]?.text ?? '', 'Initiative is rolled.'].map(say),
    }
  const rest = outcome.kind === 'question' ? outcome.message : UP_TO_THE_DICE
  const lines = outcome.kind === 'change' && odds.length > 0 ? odds : [...odds, rest]
  return { kind: 'foresight', lines: lines.map(say) }
}
