import { Hourglass, Signpost } from '@lucide/vue'
import { roughDuration } from '@shared/base/duration'
import { capitalised, count, cutShort, figure } from '@shared/base/words'
import type { Campaign, Character } from '@shared/engine/campaign'
import { systemOf } from '@shared/engine/systems'
import { activityOf, intendedActivity, taskPause } from '@shared/world/activity/activity'
import type { Activity } from '@shared/world/activity/model'
import { queueWait } from '@shared/world/activity/queue'
import { taskEnd } from '@shared/world/activity/tasks'
import { whenFrom } from '@shared/world/clock/dates'
import { hitPointsOf, statusOf } from '@shared/world/creatures/body'
import type { Why } from '../../ui/why'
import type { SystemFace } from '../faces/face'
import { plainFacts, type Chip, type MagicFacts } from '../faces/magic-facts'
import { armourChip, bodyChips, effectChips } from './body-chips'

export interface RowFacts extends MagicFacts {
  name: string
  calling: string
  hp: { text: string; why: Why; hurt: boolean } | null
  armour: Chip | null
  activities: { value: Activity; label: string }[]
  chosen: Activity
  inForce: Activity | undefined
  /** "Heavy: in a fight", when the activity in force is not simply the chosen one. */
  forced: string | null
  /** Out of the action: unconscious, dead or away. */
  down: boolean
  casts: boolean
}

const AWAY: Chip = {
  text: 'Away',
  why: 'Recovers as usual, but joins no rest, fight or journey. Click for the sheet, to bring them back.',
  icon: Signpost,
  tone: 'gold',
  urgent: true,
}

function taskChip(campaign: Campaign, character: Character): Chip[] {
  const { task, queue = [] } = character
  const labels = cutShort(
    queue.map(({ label }) => label),
    6,
  ).join('; ')
  const look = { icon: Hourglass, tone: 'gold' } as const
  if (!task) {
    const why = `Held up: ${queueWait(campaign, character) ?? 'not yet free'}. Queued: ${labels}.`
    return labels ? [{ text: `${count(queue.length, 'task')} waiting`, why, ...look }] : []
  }
  const end = taskEnd(campaign, character)
  const left = roughDuration(task.seconds - task.done)
  const pause = taskPause(campaign, character) ?? 'asleep'
  const progress = `${Math.floor((100 * task.done) / task.seconds)}% done, ${left} to go.`
  const ending = end === null ? `Paused: ${pause}.` : `Ends ${whenFrom(campaign, end)}.`
  const more = labels && ` · ${queue.length} more`
  const text = `${capitalised(task.label)} · ${end === null ? 'paused' : left}${more}`
  const why = [progress, ending, labels && `Then: ${labels}.`].filter(Boolean).join(' ')
  return [{ text, why, ...look }]
}

function hpFacts(character: Character): RowFacts['hp'] {
  const { wounds, maxHp } = character
  const hp = hitPointsOf(character)
  if (hp)
    return {
      text: wounds > 0 ? `${figure(hp.current)}/${hp.max.value} hp` : `${hp.current} hp`,
      why: [
        `${figure(hp.current)} of ${hp.max.value} hit points.`,
        ...(hp.max.value === maxHp ? [] : [hp.max]),
        'Click to damage or heal.',
      ],
      hurt: hp.current * 2 <= hp.max.value,
    }
  if (wounds === 0) return null
  return {
    text: `took ${wounds}`,
    why: `${wounds} damage in all. With no hit points on the sheet, you say what it does. Click to damage or heal.`,
    hurt: true,
  }
}

export function rowFacts(campaign: Campaign, character: Character, face: SystemFace): RowFacts {
  const system = systemOf(character)
  const { activityNames } = system
  const { activity, why } = activityOf(campaign, character)
  const magic = face.facts?.(campaign, character) ?? plainFacts(system, campaign, character)
  return {
    ...magic,
    name: character.name,
    calling: system.calling(character),
    hp: hpFacts(character),
    armour: armourChip(character),
    activities: Object.entries(activityNames).map(([value, label]) => ({ value: value as Activity, label })),
    chosen: intendedActivity(campaign, character),
    inForce: activity === 'none' ? undefined : activity,
    forced: why && activity !== 'none' ? `${activityNames[activity]}: ${why}` : null,
    down: statusOf(character) !== 'ok' || character.away === true,
    casts: magic.gauge !== null && face.castDialog !== undefined,
    chips: [
      ...(character.away ? [AWAY] : []),
      ...bodyChips(campaign, character),
      ...taskChip(campaign, character),
      ...effectChips(campaign, character),
      ...magic.chips,
    ],
  }
}
