import type { Id } from '../../base/fields'
import type { Campaign, Item } from '../../engine/campaign'

/** What pays for a cast once `item` is chosen, or chosen again to drop it. Gems add up; an adder stands alone. */
export function toggleSource(campaign: Campaign, from: readonly Id[], item: Item): Id[] {
  if (from.includes(item.id)) return from.filter((key) => key !== item.id)
  if (item.kind === 'adder') return [item.id]
  return [...from.filter((key) => campaign.items[key]?.kind === 'gem'), item.id]
}
