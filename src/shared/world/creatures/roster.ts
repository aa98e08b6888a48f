import type { Id } from '../../base/fields'
import type { Campaign, Character } from '../../engine/campaign'

export const inOrder = <T>(things: Record<Id, T>, order: readonly Id[]): T[] =>
  order.flatMap((key) => things[key] ?? [])

export const everyone = (campaign: Campaign): Character[] => inOrder(campaign.characters, campaign.roster)

/** With those who are away. */
export const wholeParty = (campaign: Campaign): Character[] => everyone(campaign).filter((one) => one.inParty)

export const isWithParty = ({ inParty, away }: Character): boolean => inParty && !away

/** Those who rest, travel and fight together. */
export const theParty = (campaign: Campaign): Character[] => everyone(campaign).filter(isWithParty)
