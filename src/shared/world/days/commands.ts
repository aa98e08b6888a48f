import { duration, moment, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { nextTime, timeField } from '../../base/time-of-day'
import { ROUND } from '../../base/units'
import { command, partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { intendedActivity, leftDoing } from '../activity/activity'
import { activity } from '../activity/model'
import { breakTask, endBedRest, stopTask } from '../activity/tasks'
import { PAST } from '../clock/typed'
import { goRound } from '../fights/turn-commands'
import { isRunning } from '../initiative/model'
import { advance, manner } from './advances'
import { awayCommands } from './away'
import { planCommands } from './plans'

export const timeCommands = {
  ...planCommands,
  ...awayCommands,

  advance: command({ seconds: duration, ...manner.shape }, (table, { seconds, ...how }) =>
    advance(table, how, { seconds }),
  ),

  /** In a fight these are turns, not an advance. */
  advanceRounds: command(
    { rounds: whole('The number of rounds', 1, LIMITS.advanceSeconds / ROUND) },
    (table, { rounds }) =>
      isRunning(table.campaign.fight)
        ? goRound(table, rounds)
        : advance(table, {}, { seconds: rounds * ROUND }),
  ),

  advanceTo: command({ time: timeField, ...manner.shape }, (table, { time, ...how }) =>
    advance(table, how, { at: nextTime(table.campaign.clock, time) }),
  ),

  advanceUntil: command({ at: moment, ...manner.shape }, (table, { at, ...how }) =>
    at > table.campaign.clock ? advance(table, how, { at }) : PAST,
  ),

  advanceUntilFull: command(manner.shape, (table, how) => advance(table, how, 'full')),

  stopTask: partyCommand({}, (table, character) => stopTask(table, character, 'choice')),

  chooseActivity: partyCommand({ activity }, (table, character, chosen) => {
    const same = intendedActivity(table.campaign, character) === chosen.activity
    const endsSomething =
      chosen.activity === 'heavy' ? character.bedRest !== null : character.task?.pace === 'unbroken'
    if (same && !endsSomething) return
    const doing = leftDoing(table.campaign, character)
    if (doing) doing[character.id] = chosen.activity
    // Going back to sleep after an ambush belongs to the rest, and ends with it.
    if (!doing || chosen.activity !== 'sleep') character.activity = chosen.activity
    const label = table.systems[character.magic.system].activityNames[chosen.activity]
    tell(table, { type: 'activity', who: person(character), label })
    if (chosen.activity === 'heavy') endBedRest(table, character)
    else breakTask(table, character, 'another activity')
  }),
}
