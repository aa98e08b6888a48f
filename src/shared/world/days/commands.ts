import { duration, moment, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { refuse } from '../../base/refusal'
import { nextTime, timeField } from '../../base/time-of-day'
import { ROUND } from '../../base/units'
import { command, partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import type { Halt } from '../../kernel/question'
import { tell, type Table } from '../../kernel/table'
import { intendedActivity } from '../activity/activity'
import { activity } from '../activity/model'
import { breakTask, endBedRest, stopTask } from '../activity/tasks'
import { advanceTo, tooFar } from '../advance/advance'
import { theParty } from '../creatures/roster'
import { fightChoice, settleFight } from '../fights/interruption'
import { goRound } from '../fights/turn-commands'
import { isRunning } from '../initiative/model'
import { planCommands } from './plans'

/** `nextStop` is asked once any fight is settled, and again after each stop, until it gives nothing ahead. */
function advance(
  table: Table,
  fight: 'end' | 'keep' | undefined,
  nextStop: (from: number) => number,
): Halt | undefined {
  const { campaign } = table
  const question = settleFight(table, fight)
  if (question) return question
  const [from, told] = [campaign.clock, table.events.length]
  for (let end = nextStop(from); end > campaign.clock; end = nextStop(from)) {
    const halt = tooFar(campaign, end)
    if (halt) return halt
    if (!advanceTo(table, end, true)) break
  }
  if (campaign.clock > from)
    table.events.splice(told, 0, { type: 'advanced', seconds: campaign.clock - from, at: from })
  return undefined
}

/** When the last of the party's reserves will be full, as things stand. */
const allFullAt = ({ campaign, systems }: Table): number =>
  Math.max(0, ...theParty(campaign).map((one) => systems[one.magic.system].fullAt?.(campaign, one) ?? 0))

export const timeCommands = {
  ...planCommands,

  advance: command({ seconds: duration, fight: fightChoice }, (table, { seconds, fight }) =>
    advance(table, fight, (from) => from + seconds),
  ),

  /** In a fight these are turns, not an advance. */
  advanceRounds: command(
    { rounds: whole('The number of rounds', 1, LIMITS.advanceSeconds / ROUND) },
    (table, { rounds }) =>
      isRunning(table.campaign.fight)
        ? goRound(table, rounds)
        : advance(table, undefined, (from) => from + rounds * ROUND),
  ),

  advanceTo: command({ time: timeField, fight: fightChoice }, (table, { time, fight }) => {
    const end = nextTime(table.campaign.clock, time)
    return advance(table, fight, () => end)
  }),

  advanceUntil: command({ at: moment, fight: fightChoice }, (table, { at, fight }) =>
    at > table.campaign.clock ? advance(table, fight, () => at) : refuse('past', 'That moment has passed.'),
  ),

  advanceUntilFull: command({ fight: fightChoice }, (table, { fight }) =>
    advance(table, fight, () => allFullAt(table)),
  ),

  stopTask: partyCommand({}, (table, character) => stopTask(table, character, 'choice')),

  chooseActivity: partyCommand({ activity }, (table, character, chosen) => {
    const same = intendedActivity(table.campaign, character) === chosen.activity
    const endsSomething =
      chosen.activity === 'heavy' ? character.bedRest !== null : character.task?.pace === 'unbroken'
    if (same && !endsSomething) return
    const doing = table.campaign.plan?.suspended?.doing
    if (doing?.[character.id]) doing[character.id] = chosen.activity
    // Going back to sleep after an ambush belongs to the rest, and ends with it.
    if (!doing?.[character.id] || chosen.activity !== 'sleep') character.activity = chosen.activity
    const label = table.systems[character.magic.system].activityNames[chosen.activity]
    tell(table, { type: 'activity', who: person(character), label })
    if (chosen.activity === 'heavy') endBedRest(table, character)
    else breakTask(table, character, 'another activity')
  }),
}
