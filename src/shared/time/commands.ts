import { command, partyCommand } from '../campaign/command'
import { duration, whole } from '../campaign/fields'
import type { Halt } from '../campaign/question'
import { tell, type Table } from '../campaign/table'
import { person } from '../log/person'
import { intendedActivity } from './activity'
import { advanceTo, tooFar } from './advance'
import { nextTime } from './clock'
import { activity } from './model'
import { breakSitting, endBedRest, stopTask } from './tasks'
import { DAY } from './units'

function advance(table: Table, end: number): Halt | undefined {
  const halt = tooFar(table.campaign, end)
  if (halt) return halt
  tell(table, { type: 'advanced', seconds: end - table.campaign.clock })
  advanceTo(table, end, true)
  return undefined
}

export const timeCommands = {
  advance: command({ seconds: duration }, (table, { seconds }) =>
    advance(table, table.campaign.clock + seconds),
  ),

  advanceTo: command({ time: whole('A time of day', 0, DAY - 1) }, (table, { time }) =>
    advance(table, nextTime(table.campaign.clock, time)),
  ),

  stopTask: partyCommand({}, (table, character) => stopTask(table, character, 'choice')),

  chooseActivity: partyCommand({ activity }, (table, character, chosen) => {
    const sitting = character.task?.pace === 'sitting'
    const same = intendedActivity(table.campaign, character) === chosen.activity
    if (same && (!sitting || chosen.activity === 'heavy')) return
    const doing = table.campaign.plan?.suspended?.doing
    if (doing?.[character.id]) doing[character.id] = chosen.activity
    // Going back to sleep after an ambush belongs to the rest, and ends with it.
    if (!doing?.[character.id] || chosen.activity !== 'sleep') character.activity = chosen.activity
    const label = table.systems[character.magic.system].activityNames[chosen.activity]
    tell(table, { type: 'activity', who: person(character), label })
    if (chosen.activity === 'heavy') endBedRest(table, character)
    else breakSitting(table, character, 'another activity')
  }),
}
