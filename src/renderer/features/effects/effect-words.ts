import { sameName } from '@shared/base/names'
import { influenceWords, type Effect } from '@shared/world/effects/model'

/** "Shaken", which is nothing but the condition that it is named for. */
export const isBareCondition = (effect: Effect): boolean => sameName(effect.name, influenceWords(effect))

/** What it does, where its name does not say so. */
export const doesWords = (effect: Effect | undefined): string =>
  effect && !isBareCondition(effect) ? influenceWords(effect) : ''
