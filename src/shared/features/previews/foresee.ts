import { isRefusal, type Refusal } from '../../base/refusal'
import { count, percent } from '../../base/words'
import { apply } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { describe, type LogLine } from '../../engine/describe'
import type { GameEvent } from '../../engine/events'
import { SYSTEMS } from '../../engine/systems'
import { isPlain } from '../../kernel/dice-fields'
import { foretellFreeCast } from '../../world/casting/free-casts'
import { chanceOfHit } from '../../world/days/wandering'
import { atBest, tellsKeptDie } from './at-best'

export interface Foresight {
  kind: 'foresight'
  lines: LogLine[]
  /** The campaign afterwards, unless that is up to the dice. */
  after?: Campaign
}

const UP_TO_THE_DICE = 'The dice will decide.'
const IF_QUIET = 'If all is quiet:'

/** Wandering checks are told first, as their odds, and all else as it would go if none hit. */
function quietLines(events: readonly GameEvent[], at: number, caveats: LogLine[]): LogLine[] {
  const linesOf = (told: readonly GameEvent[]): LogLine[] => describe(told).toSpliced(1, 0, ...caveats)
  const checks = events.find((event) => event.type === 'checksQuiet')
  if (!checks?.quiet) return linesOf(events)
  const { check, quiet } = checks
  const odds: LogLine = {
    text: `${count(quiet, 'wandering check')}: ${percent(chanceOfHit(check, quiet))} that ${quiet > 1 ? 'at least one' : 'it'} hits. ${IF_QUIET}`,
    at,
  }
  return [odds, ...linesOf(events.filter((event) => event !== checks))]
}

/** A task's check is thrown as it is taken up, but nothing is said of that until its time. */
const onlyQueues = (events: GameEvent[]): boolean =>
  events.some(({ type }) => type === 'tasksQueued') &&
  events.every(({ type }) => ['tasksQueued', 'taskStarted', 'woke', 'overruled'].includes(type))

function hopefulLines(campaign: Campaign, command: Command, events: readonly GameEvent[]): LogLine[] {
  const told = events.filter((event) => !tellsKeptDie(campaign, command, event))
  const caveat: LogLine = {
    text: 'This is as if the tasks’ checks go as well as they can.',
    tone: 'quiet',
    at: campaign.clock,
  }
  return quietLines(told, campaign.clock, told.length < events.length ? [caveat] : [])
}

/** The outcome, all the bad news, and as many others as make up `most`, in their order. */
export function foremost(lines: LogLine[], most: number): LogLine[] {
  // The odds of a hit only lead in to the outcome.
  const outcome = lines.findIndex(({ text }) => text.endsWith(IF_QUIET)) + 1
  const kept = new Set(lines.filter(({ tone }, index) => index <= outcome || tone === 'harm'))
  for (const line of lines) if (kept.size < most) kept.add(line)
  return lines.filter((line) => kept.has(line))
}

/** What a command would do, found by running it on a copy. What hangs on dice is left unsaid. */
export function foresee(campaign: Campaign, command: Command): Foresight | Refusal {
  const thrown: number[] = []
  const outcome = apply(
    atBest(campaign),
    command,
    (sides) => {
      thrown.push(sides)
      return 1
    },
    { quiet: true },
  )
  if (isRefusal(outcome)) return outcome
  if (outcome.kind === 'question' && outcome.code === 'warning') {
    const sight = foresee(campaign, { ...command, ...outcome.choices[0].answer })
    const warning: LogLine = { text: outcome.message, tone: 'harm', at: campaign.clock }
    return isRefusal(sight) ? sight : { ...sight, lines: [warning, ...sight.lines] }
  }
  if (outcome.kind === 'change' && thrown.length > 0 && onlyQueues(outcome.events))
    return { kind: 'foresight', lines: describe(outcome.events) }
  if (outcome.kind === 'change' && thrown.length === 0)
    return {
      kind: 'foresight',
      lines: hopefulLines(campaign, command, outcome.events),
      after: outcome.campaign,
    }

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
