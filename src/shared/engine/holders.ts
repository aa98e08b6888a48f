import type { Id } from '../base/fields'
import type { SystemId } from '../kernel/system'
import { everyone } from '../world/creatures/roster'
import type { Campaign, Character, Item } from './campaign'
import { SYSTEMS, systemsInPlay } from './systems'

const kindsOf = (system: SystemId): Item['kind'][] =>
  Object.keys(SYSTEMS[system].items ?? {}) as Item['kind'][]

/** The kinds of item that a character can hold, or with null, that the stash can. */
export function kindsFor(campaign: Campaign, holder: Id | null): Item['kind'][] {
  if (holder === null) return systemsInPlay(campaign).flatMap(kindsOf)
  const character = campaign.characters[holder]
  return character ? kindsOf(character.magic.system) : []
}

/** Those who can hold an item of this kind; with no kind, of any. */
export function possibleHolders(campaign: Campaign, kind?: Item['kind']): Character[] {
  return everyone(campaign).filter(({ magic }) => {
    const kinds = kindsOf(magic.system)
    return kind ? kinds.includes(kind) : kinds.length > 0
  })
}
