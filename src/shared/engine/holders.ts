import type { Id } from '../base/fields'
import type { SystemId } from '../kernel/system'
import { everyone } from '../world/creatures/roster'
import { commonItems } from '../world/items/model'
import type { Campaign, Character, Item } from './campaign'
import { SYSTEMS, systemsInPlay } from './systems'

const kindsOf = (system: SystemId): Item['kind'][] =>
  Object.keys(SYSTEMS[system].items ?? {}) as Item['kind'][]

/** The kinds of item that magic adds for a character, or with null, for the stash. Anyone can hold the common kinds. */
export function magicKindsFor(campaign: Campaign, holder: Id | null): Item['kind'][] {
  if (holder === null) return systemsInPlay(campaign).flatMap(kindsOf)
  const character = campaign.characters[holder]
  return character ? kindsOf(character.magic.system) : []
}

export function possibleHolders(campaign: Campaign, kind: Item['kind']): Character[] {
  const isCommon = commonItems.some(({ shape }) => shape.kind.value === kind)
  return everyone(campaign).filter(({ magic }) => isCommon || kindsOf(magic.system).includes(kind))
}
