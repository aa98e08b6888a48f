import { BedDouble, HeartCrack, Hourglass, Skull, Sparkle } from '@lucide/vue'
import { roughDuration } from '@shared/base/duration'
import { explain } from '@shared/base/explained'
import { capitalised, figure, signed } from '@shared/base/words'
import type { Campaign, Character } from '@shared/engine/campaign'
import { systemOf } from '@shared/engine/systems'
import { activityOf, intendedActivity, taskPause } from '@shared/world/activity/activity'
import type { Activity } from '@shared/world/activity/model'
import { taskEnd } from '@shared/world/activity/tasks'
import { whenFrom } from '@shared/world/clock/dates'
import { hitPointsOf, isBelowZero, isDying, statusOf } from '@shared/world/creatures/body'
import { scoreOf, statOf } from '@shared/world/creatures/stats'
import { effectsOn } from '@shared/world/effects/effects'
import { secondsLeft } from '@shared/world/effects/model'
import { HEALTH_WHY } from '@shared/world/health/explanations'
import type { SystemFace } from '../faces/face'
import { plainFacts, type Chip, type MagicFacts } from '../faces/magic-facts'

export interface RowFacts extends MagicFacts {
  name: string
  calling: string
  hp: { text: string; why: string; hurt: boolean } | null
  activities: { value: Activity; label: string }[]
  chosen: Activity
  inForce: Activity | undefined
  /** "Heavy: in a fight", when the activity in force is not simply the chosen one. */
  forced: string | null
  down: boolean
  casts: boolean
}

function statusChip(campaign: Campaign, character: Character): Chip[] {
  const status = statusOf(character)
  const chip = (text: string, why: string): Chip[] => [{ text, why, icon: Skull, tone: 'harm' }]
  if (status === 'dead') return chip('Dead', `${HEALTH_WHY.dead} The sheet or Undo can change that.`)
  if (isDying(character)) return chip('Dying', HEALTH_WHY.dying)
  if (isBelowZero(character)) return chip('Unconscious, stable', HEALTH_WHY.stable)
  if (character.outUntil === null) return []
  const wait = roughDuration(character.outUntil - campaign.clock)
  return chip(`Passed out · ${wait}`, `Comes round at ${whenFrom(campaign, character.outUntil)}.`)
}

function taskChip(campaign: Campaign, character: Character): Chip[] {
  const { task } = character
  if (!task) return []
  const end = taskEnd(campaign, character)
  const left = roughDuration(task.seconds - task.done)
  const pause = taskPause(campaign, character) ?? 'asleep'
  const progress = `${Math.floor((100 * task.done) / task.seconds)}% done, ${left} to go.`
  return [
    {
      text: `${capitalised(task.label)} · ${end === null ? 'paused' : left}`,
      why: `${progress} ${end === null ? `Paused: ${pause}.` : `Ends ${whenFrom(campaign, end)}.`}`,
      icon: Hourglass,
      tone: 'gold',
    },
  ]
}

function bodyChips(character: Character): Chip[] {
  const chips: Chip[] = []
  if (character.conDamage > 0)
    chips.push({
      text: `Con ${scoreOf(character, 'con').value} (−${character.conDamage})`,
      why: `Con ${explain(scoreOf(character, 'con'))}. Fortitude is now ${signed(statOf(character, 'fortitude').value)}. ${HEALTH_WHY.conReturns}`,
      icon: HeartCrack,
      tone: 'harm',
    })
  if (character.bedRest)
    chips.push({
      text: character.bedRest.care ? 'Bed rest, with care' : 'Bed rest',
      why: HEALTH_WHY.bedRest,
      icon: BedDouble,
    })
  return chips
}

function effectChips(campaign: Campaign, character: Character): Chip[] {
  return effectsOn(campaign, character.id).map((effect) => {
    if (effect.endsAt === null) return { text: effect.name, why: 'Until dismissed.', effect: effect.id }
    const left = roughDuration(secondsLeft(effect, campaign.clock))
    const place = effect.id in campaign.fight.places ? ', at the place in the order where it began' : ''
    return effect.paused === null
      ? {
          text: `${effect.name} · ${left}`,
          why: `Ends at ${whenFrom(campaign, effect.endsAt)}${place}.`,
          effect: effect.id,
          icon: Sparkle,
          tone: 'gold',
        }
      : { text: `${effect.name} · paused`, why: `${left} left.`, effect: effect.id, icon: Sparkle }
  })
}

function hpFacts(character: Character): RowFacts['hp'] {
  const { wounds, conDamage } = character
  const hp = hitPointsOf(character)
  if (hp)
    return {
      text: wounds > 0 ? `${figure(hp.current)}/${hp.max.value} hp` : `${hp.current} hp`,
      why: `${figure(hp.current)} of ${hp.max.value} hit points${conDamage > 0 ? `: ${explain(hp.max)}` : ''}. Click to damage or heal.`,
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
    activities: Object.entries(activityNames).map(([value, label]) => ({ value: value as Activity, label })),
    chosen: intendedActivity(campaign, character),
    inForce: activity === 'none' ? undefined : activity,
    forced: why && activity !== 'none' ? `${activityNames[activity]}: ${why}` : null,
    down: statusOf(character) !== 'ok',
    casts: magic.gauge !== null && face.castDialog !== undefined,
    chips: [
      ...statusChip(campaign, character),
      ...bodyChips(character),
      ...taskChip(campaign, character),
      ...effectChips(campaign, character),
      ...magic.chips,
    ],
  }
}
