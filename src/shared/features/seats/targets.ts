import type { Id } from '../../base/fields'
import { byName, nameKey } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Creature } from '../../world/creatures/model'
import { creaturesOf } from '../../world/creatures/people'
import { fightersInSight, partyInSight } from '../players/view'

/** The character, the party, and then the rest of the fight by name. */
export function seenBy(known: Campaign, character: Character): Creature[] {
  const party = partyInSight(known).filter(({ away }) => away === character.away)
  const ids = [character, ...party, ...fightersInSight(known).toSorted(byName)].map(({ id }) => id)
  return creaturesOf(known, [...new Set(ids)])
}

/** Undefined if none is named. Someone hidden is refused just as someone made up is. */
export function targetsNamed(
  known: Campaign,
  character: Character,
  names: readonly string[],
): Id[] | undefined | Refusal {
  const seen = new Map(
    seenBy(known, character)
      .toReversed()
      .map(({ name, id }) => [nameKey(name), id]),
  )
  const stranger = names.find((name) => !seen.has(nameKey(name)))
  if (stranger !== undefined) return refuse('unseen', `You can see nobody called “${stranger}”.`)
  const ids = names.flatMap((name) => seen.get(nameKey(name)) ?? [])
  return ids.length > 0 ? [...new Set(ids)] : undefined
}
