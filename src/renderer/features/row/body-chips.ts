import { BedDouble, HeartCrack, HeartPlus, Shield, Skull, Sparkle, TriangleAlert } from '@lucide/vue'
import { roughDuration } from '@shared/base/duration'
import { hasName } from '@shared/base/names'
import { capitalised, count, figure, signed } from '@shared/base/words'
import type { Campaign, Character } from '@shared/engine/campaign'
import { whenFrom } from '@shared/world/clock/dates'
import { ABILITIES, ABILITY_NAMES, type Ability } from '@shared/world/creatures/abilities'
import { conditionsOf, conditionWords, isBelowZero, isDying, statusOf } from '@shared/world/creatures/body'
import {
  CONDITION_RULES,
  ladderOf,
  modifiersOfCondition,
  type Condition,
} from '@shared/world/creatures/conditions'
import { modifierWords } from '@shared/world/creatures/modifiers'
import { negativeLevelsOf } from '@shared/world/creatures/scores'
import { statOf } from '@shared/world/creatures/stats'
import { effectsOn } from '@shared/world/effects/effects'
import { secondsLeft, type Effect } from '@shared/world/effects/model'
import { HEALTH_WHY } from '@shared/world/health/explanations'
import { conDamageOf } from '@shared/world/health/weakening'
import { chippedEffects, doesWords, isBareCondition } from '../effects/effect-words'
import type { Chip } from '../faces/magic-facts'

/** What has befallen a character, as the chips of their row. */

export function armourChip(character: Character): Chip | null {
  const [ac, touch, flatFooted] = [
    statOf(character, 'ac'),
    statOf(character, 'touch'),
    statOf(character, 'flatFooted'),
  ]
  if (!ac) return null
  const why = [
    ac,
    touch && `Touch ${figure(touch.value)}`,
    flatFooted && `Flat-footed ${figure(flatFooted.value)}`,
  ]
  return { text: `AC ${figure(ac.value)}`, why: why.filter((line) => line !== null), icon: Shield }
}

function statusChips(campaign: Campaign, character: Character): Chip[] {
  const status = statusOf(character)
  const chip = (text: string, why: string): Chip[] => [{ text, why, icon: Skull, tone: 'harm', urgent: true }]
  if (status === 'dead') return chip('Dead', `${HEALTH_WHY.dead} The sheet or Undo can change that.`)
  if (isDying(character)) return chip('Dying', HEALTH_WHY.dying)
  if (isBelowZero(character)) return chip('Unconscious, stable', HEALTH_WHY.stable)
  if (character.outUntil === null)
    return conditionWords(character)
      .filter((word) => !hasName(conditionsOf(character), word))
      .flatMap((word) =>
        chip(capitalised(word), 'It follows from their hit points, and any nonlethal damage.'),
      )
  const wait = roughDuration(character.outUntil - campaign.clock)
  return chip(`Passed out · ${wait}`, `Comes round at ${whenFrom(campaign, character.outUntil)}.`)
}

/** " · 3 rounds", " · paused", or nothing for one with no end. */
function timeWords({ clock }: Campaign, effect: Effect): string {
  if (effect.endsAt === null) return ''
  return ` · ${effect.paused === null ? roughDuration(secondsLeft(effect, clock)) : 'paused'}`
}

function conditionChip(campaign: Campaign, character: Character, condition: Condition): Chip {
  const causes = effectsOn(campaign, character.id).filter(({ conditions }) =>
    conditions?.some((one) => ladderOf(condition).includes(one)),
  )
  const [cause, another] = causes
  const from = causes.map((effect) => `${effect.name}${timeWords(campaign, effect)}`).join(', ')
  const isOwnCause = cause && !another && isBareCondition(cause)
  return {
    text: `${capitalised(condition)}${isOwnCause ? timeWords(campaign, cause) : ''}`,
    why: [
      `${capitalised(CONDITION_RULES[condition].reminder)}.`,
      modifiersOfCondition(condition).map(modifierWords).join(', '),
      cause && !isOwnCause ? `From ${from}.` : '',
    ].filter(Boolean),
    opens: 'conditions',
    icon: TriangleAlert,
    tone: 'harm',
    urgent: true,
  }
}

const harmChip = (text: string, why: Chip['why']): Chip => ({ text, why, icon: HeartCrack, tone: 'harm' })

function scoreChips(character: Character, ability: Ability): Chip[] {
  const damage = ability === 'con' ? conDamageOf(character) : (character.abilityDamage?.[ability] ?? 0)
  const drain = character.drain?.[ability] ?? 0
  if (damage + drain === 0) return []
  const [name, score] = [ABILITY_NAMES[ability], statOf(character, ability)]
  const lost = [damage > 0 && figure(-damage), drain > 0 && `${figure(-drain)} drain`]
    .filter(Boolean)
    .join(', ')
  const why = [
    score ?? `The sheet has no ${name}.`,
    ability === 'con' && `Fortitude is now ${signed(statOf(character, 'fortitude').value)}.`,
    damage > 0 && HEALTH_WHY.damageHeals,
    drain > 0 && HEALTH_WHY.drain,
  ].filter((line) => line !== false)
  return [harmChip(score ? `${name} ${score.value} (${lost})` : `${name} ${lost}`, why)]
}

function harmChips(character: Character): Chip[] {
  const { nonlethal, temporary, bedRest } = character
  const levels = negativeLevelsOf(character)
  const chips = ABILITIES.flatMap((ability) => scoreChips(character, ability))
  if (levels > 0) chips.push(harmChip(count(levels, 'negative level'), HEALTH_WHY.negativeLevel))
  if (nonlethal) chips.push(harmChip(`${nonlethal.points} nonlethal`, HEALTH_WHY.nonlethal))
  if (temporary)
    chips.push({ text: `${temporary.hp} temp hp`, why: HEALTH_WHY.temporary, icon: HeartPlus, tone: 'gold' })
  if (bedRest)
    chips.push({
      text: bedRest.care ? 'Bed rest, with care' : 'Bed rest',
      why: HEALTH_WHY.bedRest,
      icon: BedDouble,
    })
  return chips
}

export const bodyChips = (campaign: Campaign, character: Character): Chip[] => [
  ...statusChips(campaign, character),
  ...conditionsOf(character).map((condition) => conditionChip(campaign, character, condition)),
  ...harmChips(character),
]

function endWords(campaign: Campaign, { id, endsAt, paused }: Effect): string {
  if (endsAt === null) return 'It lasts until it is dismissed.'
  if (paused !== null) return `${roughDuration(paused)} left.`
  const place = id in campaign.fight.places ? ', at the place in the order where it began' : ''
  return `Ends at ${whenFrom(campaign, endsAt)}${place}.`
}

export const effectChips = (campaign: Campaign, character: Character): Chip[] =>
  chippedEffects(campaign, character.id).map((effect) => ({
    text: `${effect.name}${timeWords(campaign, effect)}`,
    why: [doesWords(effect), endWords(campaign, effect)].filter(Boolean),
    opens: { effect: effect.id },
    icon: Sparkle,
    tone: effect.paused === null ? 'gold' : undefined,
  }))
