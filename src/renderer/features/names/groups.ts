import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import { someOf } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { parsePeople } from '@shared/features/quick-entry/parse'
import { groupCalled } from '@shared/world/creatures/groups'
import { readLabel } from '@shared/world/creatures/kinds'
import { allPeople, peopleOf } from '@shared/world/creatures/people'
import { theParty } from '@shared/world/creatures/roster'

export interface Group {
  label: string
  ids: Id[]
}

const idsOf = (people: readonly { id: Id }[]): Id[] => people.map(({ id }) => id)

/** The party, and each kind of which there are several. */
export function standingGroups(campaign: Campaign): Group[] {
  const kinds = Map.groupBy(allPeople(campaign), ({ name }) => readLabel(name).kind)
  const groups = [
    { label: 'The party', ids: idsOf(theParty(campaign)) },
    ...[...kinds].map(([kind, kin]) => ({ label: `Every ${kind}`, ids: idsOf(kin) })),
  ]
  return groups.filter(({ ids }) => ids.length > 1)
}

/** What quick entry takes "orcs", "orc 1-2" or "ilsa, oak" for. Nothing for a name, or the start of one. */
export function typedGroups(campaign: Campaign, text: string): Group[] {
  const ids = parsePeople(campaign, text)
  if (isRefusal(ids) || (ids.length < 2 && !groupCalled(campaign, text))) return []
  return [{ label: someOf(peopleOf(campaign, ids)), ids }]
}
