import { dequal } from 'dequal'
import type { Dice } from '../../base/dice'
import { merged } from '../../base/objects'
import type { Change, Envelope } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { SYSTEMS } from '../../engine/systems'
import { joined, namesOf, type Wordings, type Words } from '../../kernel/wording'
import { applyUnasked, decideLine } from '../quick-entry/decide'
import { parseLine } from '../quick-entry/parse'
import { creatureWordings } from './creatures'
import { fightWordings } from './fights'
import { itemWordings } from './items'
import { ruleWordings } from './rules'
import { timeWordings } from './time'

const WORDINGS: Wordings = {
  ...timeWordings,
  ...creatureWordings,
  ...fightWordings,
  ...itemWordings,
  ...ruleWordings,
  ...merged(Object.values(SYSTEMS).map(({ wordings = {} }) => wordings)),
  // A task with no name before it reads "then copy Fly".
  queueTasks: ({ who, tasks }, campaign) => [
    namesOf(campaign, who),
    tasks.map((task) => wordsFor(campaign, { ...task, who: '', then: true } as Command)),
  ],
}

/** The table is keyed by type, so each command meets its own wording. */
function wordsFor(campaign: Campaign, command: Command): Words {
  const wording = WORDINGS[command.type] as ((command: Command, campaign: Campaign) => Words) | undefined
  return wording?.(command, campaign)
}

/** Dice that all fall high, middling or low, so that each clause has its chance to matter. */
const TRIALS: Dice[] = [(sides) => sides, (sides) => Math.ceil(sides / 2), () => 1]

/** As it would be stored, where a field that is undefined is not there. */
const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value))

const upshot = (outcome: ReturnType<typeof decideLine>): Pick<Change, 'campaign' | 'events'> | null =>
  typeof outcome === 'object' && 'patches' in outcome
    ? { campaign: outcome.campaign, events: outcome.events }
    : null

/** A dialog fills in fields that a line leaves to their defaults, so two that are unlike are tried side by side. */
function gives(campaign: Campaign, line: string, command: Command): boolean {
  if (dequal(stored(parseLine(campaign, line).result), stored(command))) return true
  const meant = TRIALS.map((dice) => upshot(applyUnasked(campaign, command, dice)))
  return (
    meant.some(Boolean) &&
    TRIALS.every((dice, at) => dequal(stored(upshot(decideLine(campaign, line, dice))), stored(meant[at])))
  )
}

/**
 * The quick-entry line that gives a stored command, in the campaign as it stood before it.
 * Undefined if no line would do the same.
 */
export function lineFor(campaign: Campaign, given: Envelope): string | undefined {
  // Its own schema read it when it was given.
  const command = { ...given, thrown: undefined } as Command
  const line = joined(wordsFor(campaign, command))
  if (!line) return undefined
  // "anyway" is also how a line says yes to a risk to life.
  const overruling = `${line} anyway`
  return (command.anyway ? [overruling, line] : [line, overruling]).find((one) =>
    gives(campaign, one, command),
  )
}
