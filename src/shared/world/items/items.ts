import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import type { Item } from '../../systems/mana/model'

/** What a character carries, or with null, what is in the stash. */
export const itemsOf = (campaign: Campaign, holder: Id | null): Item[] =>
  Object.values(campaign.items).filter((item) => item.holder === holder)
