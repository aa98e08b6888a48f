import type { Id } from '../../base/fields'
import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { doingAt, steady, type Doing, type Routine } from '../clock/routine'
import { statusOf, stoppedBy } from '../creatures/body'
import { imposedOn } from '../creatures/scores'
import { isFighting } from '../initiative/model'
import type { Activity, Plan } from './model'
import { planRoutine, takesPart } from './plan-routine'

/** Whoever is left out of a rest stays as the pass beneath it left them. */
const planOver = ({ plan, laidAside }: Campaign, character: Character): Plan | null =>
  plan?.who && !takesPart(plan, character) ? laidAside : plan

/** What an interruption left each doing, if it left this character doing anything. */
export function leftDoing(campaign: Campaign, character: Character): Record<Id, Activity> | undefined {
  const plan = planOver(campaign, character)
  const doing = plan?.suspended?.doing
  return plan && doing?.[character.id] && takesPart(plan, character) ? doing : undefined
}

/** Whether a rest or a pass is under way, at this very moment, for this character. */
export const followsPlan = ({ plan }: Campaign, character: Character): boolean =>
  plan !== null && !plan.suspended && planRoutine(plan, character) !== undefined

const isTravelling = ({ plan }: Campaign, character: Character): boolean =>
  plan !== null && plan.travel && !plan.suspended && takesPart(plan, character)

/** Why a character's task is not moving, if it is not. */
export function taskPause(campaign: Campaign, character: Character): string | undefined {
  if (statusOf(character) !== 'ok') return 'unconscious'
  const stopped = stoppedBy(character)
  if (stopped) return stopped
  if (isFighting(campaign.fight, character.id)) return 'in a fight'
  return isTravelling(campaign, character) ? 'travelling' : undefined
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

  const plan = planOver(campaign, character)
  const planned = plan && planRoutine(plan, character)
  const chosen = planned ?? steady({ activity: character.activity })
  const working = task && !taskPause(campaign, character) ? task.label : undefined
  const why = isFighting(campaign.fight, id) ? 'in a fight' : working
  if (why) return replacing(chosen, ['light', 'heavy'], { activity: 'heavy', why })
  return character.bedRest ? replacing(chosen, ['heavy'], { activity: 'light', why: 'bed rest' }) : chosen
}

export const activityOf = (campaign: Campaign, character: Character): Doing =>
  doingAt(routineOf(campaign, character), campaign.clock)

/** What the GM last asked of a character, or what an interrupted rest left them doing. */
export const intendedActivity = (campaign: Campaign, character: Character): Character['activity'] =>
  leftDoing(campaign, character)?.[character.id] ?? character.activity

/** Turns an activity to Light, both as chosen and as an interrupted rest left it. */
function giveUp(campaign: Campaign, character: Character, activity: Character['activity']): void {
  const doing = leftDoing(campaign, character)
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

/** They leave any interrupted rest or pass, and the other watchers share their watch. */
export function sendAway({ plan, laidAside }: Campaign, character: Character): void {
  character.away = true
  for (const left of [plan, laidAside]) {
    if (!left?.suspended) continue
    left.watch = left.watch.filter((who) => who !== character.id)
    delete left.suspended.doing[character.id]
  }
}
