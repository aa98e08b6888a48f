import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import type { Person } from '../../kernel/event'

/** A character or a foe, by id. */
export function personOf(campaign: Campaign, id: Id): Person | undefined {
  const name = campaign.characters[id]?.name ?? campaign.fight.combatants[id]?.foe?.name
  return name === undefined ? undefined : { id, name }
}

export const peopleOf = (campaign: Campaign, ids: readonly Id[]): Person[] =>
  ids.flatMap((id) => personOf(campaign, id) ?? [])

/** Every character, then every foe. */
export const allPeople = (campaign: Campaign): Person[] =>
  peopleOf(campaign, [...new Set([...campaign.roster, ...campaign.fight.order])])

export const allPresent = (campaign: Campaign, ids: readonly Id[]): boolean =>
  ids.every((id) => personOf(campaign, id))
