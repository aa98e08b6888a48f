import type { Id } from '@shared/base/fields'
import { sameName } from '@shared/base/names'
import type { Campaign } from '@shared/engine/campaign'
import { effectsOn } from '@shared/world/effects/effects'
import { influenceWords, secondsLeft, type Effect } from '@shared/world/effects/model'

/** "Shaken", which is nothing but the condition that it is named for. */
export const isBareCondition = (effect: Effect): boolean => sameName(effect.name, influenceWords(effect))

/** The effects on someone that do not show as conditions. Where room is short, what ends soonest matters most. */
export function chippedEffects(campaign: Campaign, who: Id): Effect[] {
  const left = (effect: Effect): number => Math.min(secondsLeft(effect, campaign.clock), Number.MAX_VALUE)
  return effectsOn(campaign, who)
    .filter((effect) => !isBareCondition(effect))
    .sort((a, b) => left(a) - left(b))
}

/** What it does, where its name does not say so. */
export const doesWords = (effect: Effect | undefined): string =>
  effect && !isBareCondition(effect) ? influenceWords(effect) : ''
