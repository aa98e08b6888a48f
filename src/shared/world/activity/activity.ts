import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { doingAt, steady, type Doing, type Routine } from '../clock/routine'
import { statusOf, stoppedBy } from '../creatures/body'
import { imposedOn } from '../creatures/scores'
import { isFighting } from '../initiative/model'
import { planRoutine } from './plan-routine'

/** Whether a rest or a pass is under way, at this very moment, for this character. */
export const followsPlan = ({ plan }: Campaign, character: Character): boolean =>
  plan !== null && !plan.suspended && character.inParty

/** Why a character's task is not moving, if it is not. */
export function taskPause(campaign: Campaign, character: Character): string | undefined {
  if (statusOf(character) !== 'ok') return 'unconscious'
  const stopped = stoppedBy(character)
  if (stopped) return stopped
  if (isFighting(campaign.fight, character.id)) return 'in a fight'
  return followsPlan(campaign, character) && campaign.plan?.travel ? 'travelling' : undefined
}

const replacing = ({ origin, spans }: Routine, these: Doing['activity'][], instead: Doing): Routine => ({
  origin,
  spans: spans.map((span) => (these.includes(span.activity) ? { ...span, ...instead } : span)),
})

/** The activities in force from now on, if nothing changes. The first cause that applies wins. */
export function routineOf(campaign: Campaign, character: Character): Routine {
  const { id, task } = character
  const status = statusOf(character)
  if (status === 'dead') return steady({ activity: 'none', why: 'dead' })
  if (status === 'unconscious') return steady({ activity: 'sleep', why: 'unconscious' })
  if (imposedOn(character).includes('asleep')) return steady({ activity: 'sleep', why: 'magical sleep' })
  if (task?.pace === 'unbroken') return steady({ activity: 'heavy', why: task.label })
  if (character.casting) return steady({ activity: 'heavy', why: 'casting' })
  if (task?.pace === 'asleep' && !taskPause(campaign, character))
    return steady({ activity: 'sleep', why: task.label })

  const planned = campaign.plan && character.inParty ? planRoutine(campaign.plan, id) : undefined
  const chosen = planned ?? steady({ activity: character.activity })
  const working = task && !taskPause(campaign, character) ? task.label : undefined
  const why = isFighting(campaign.fight, id) ? 'in a fight' : working
  if (why) return replacing(chosen, ['light', 'heavy'], { activity: 'heavy', why })
  return character.bedRest ? replacing(chosen, ['heavy'], { activity: 'light', why: 'bed rest' }) : chosen
}

export const activityOf = (campaign: Campaign, character: Character): Doing =>
  doingAt(routineOf(campaign, character), campaign.clock)

/** What the GM last asked of a character, or what an interrupted rest left them doing. */
export const intendedActivity = ({ plan }: Campaign, character: Character): Character['activity'] =>
  plan?.suspended?.doing[character.id] ?? character.activity

/** Turns an activity to Light, both as chosen and as an interrupted rest left it. */
function giveUp({ plan }: Campaign, character: Character, activity: Character['activity']): void {
  const doing = plan?.suspended?.doing
  if (doing?.[character.id] === activity) doing[character.id] = 'light'
  if (character.activity === activity) character.activity = 'light'
}

export function wake(table: Table, character: Character): void {
  if (intendedActivity(table.campaign, character) !== 'sleep') return
  giveUp(table.campaign, character, 'sleep')
  if (statusOf(character) === 'ok') tell(table, { type: 'woke', who: person(character) })
}

export function endHeavy(table: Table, character: Character): void {
  const wasHeavy = intendedActivity(table.campaign, character) === 'heavy'
  giveUp(table.campaign, character, 'heavy')
  const label = table.systems[character.magic.system].activityNames.light
  if (wasHeavy) tell(table, { type: 'activity', who: person(character), label })
}
