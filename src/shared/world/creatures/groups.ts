import type { Id } from '../../base/fields'
import { nameKey } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import { isPluralOf, looksPlural, readLabel, sameKind, type Label } from './kinds'
import { allPeople } from './people'
import { theParty } from './roster'

type Member = Label & { id: Id }

/** Everyone in the fight, and any character with a number. */
function members(campaign: Campaign): Member[] {
  return allPeople(campaign)
    .map(({ id, name }) => ({ id, ...readLabel(name) }))
    .filter(({ id, number }) => number !== undefined || id in campaign.fight.combatants)
}

/** The first of a kind came without a number, and answers to 1 unless another bears it. */
function numbered(kin: Member[], from: number, to: number): Member[] {
  const first = kin.some(({ number }) => number === 1) ? undefined : 1
  return kin.filter(({ letter, number = letter ? undefined : first }) => {
    return number !== undefined && number >= from && number <= to
  })
}

/** Whom "all", "orcs", "orc 1-4" or "orc 1" stands for. Nothing if the text is no such thing. */
export function groupCalled(campaign: Campaign, text: string): Id[] | undefined {
  const typed = nameKey(text)
  if (typed === 'all') return theParty(campaign).map(({ id }) => id)

  const [, called, from, to = from] = /^(.+) (\d+)(?:[-–](\d+))?$/.exec(typed) ?? []
  const kin = members(campaign).filter(({ kind }) =>
    called === undefined
      ? isPluralOf(typed, kind) || (looksPlural(typed) && typed === nameKey(kind))
      : sameKind(called, kind),
  )
  const found = called === undefined ? kin : numbered(kin, Number(from), Number(to))
  return found.length > 0 ? found.map(({ id }) => id) : undefined
}
