import type { Id } from '../../base/fields'
import { nameKey } from '../../base/names'
import type { Campaign, Character } from '../../engine/campaign'
import type { Line } from '../../kernel/line'
import type { Subject } from '../../kernel/phrase'
import { groupCalled, meansTheParty } from './groups'
import { allPeople } from './people'

interface Group {
  name: string
  ids: Id[]
}

function groupNamed(campaign: Campaign, text: string): Group | undefined {
  const ids = groupCalled(campaign, text)
  return ids && { name: nameKey(text), ids }
}

export function readPeople(line: Line, follows: (word: string) => boolean): Subject {
  const { campaign } = line
  const people = allPeople(campaign).map(({ id, name }): Group => ({ name, ids: [id] }))
  const choices = {
    what: 'character',
    groups: [people],
    lookUp: (text: string) => groupNamed(campaign, text),
  }
  const named = line.list(() => line.choose(choices, (word) => word === 'and' || follows(word)))
  return { ids: named.flatMap(({ ids }) => ids), all: named.some(({ name }) => meansTheParty(name)) }
}

export function onePerson(line: Line, { ids }: Subject): Id {
  if (ids.length !== 1) line.fail('That is for one person at a time.')
  return ids[0] ?? ''
}

export function oneCharacter(line: Line, who: Subject): Character | undefined {
  const character = line.campaign.characters[onePerson(line, who)]
  if (!character) line.fail('A plain foe has no sheet. Add a character outside the party for an NPC caster.')
  return character
}
