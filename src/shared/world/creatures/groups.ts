import type { Id } from '../../base/fields'
import { starts } from '../../base/matching'
import { nameKey } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import { statusOf } from './body'
import { isPluralOf, looksPlural, readLabel, sameKind, type Label } from './kinds'
import { sideOf } from './model'
import { allPeople, creaturesOf } from './people'
import { theParty } from './roster'

type Member = Label & { id: Id }

const labelled = (campaign: Campaign): Member[] =>
  allPeople(campaign).map(({ id, name }) => ({ id, ...readLabel(name) }))

/** Everyone in the fight, and any character with a number. */
function members(campaign: Campaign): Member[] {
  return labelled(campaign).filter(
    ({ id, number }) => number !== undefined || id in campaign.fight.combatants,
  )
}

/** The first of a kind came without a number, and answers to 1 unless another bears it. */
function numbered(kin: Member[], from: number, to: number): Member[] {
  const isOneTaken = kin.some(({ number }) => number === 1)
  return kin.filter((one) => {
    const number = one.number ?? (one.letter || isOneTaken ? undefined : 1)
    return number !== undefined && number >= from && number <= to
  })
}

export const meansTheParty = (text: string): boolean => ['all', 'party', 'the party'].includes(nameKey(text))

function foesStanding(campaign: Campaign): Id[] {
  const fighting = members(campaign).filter(({ id }) => id in campaign.fight.combatants)
  return creaturesOf(
    campaign,
    fighting.map(({ id }) => id),
  )
    .filter((one) => sideOf(one) === 'foe' && statusOf(one) === 'ok')
    .map(({ id }) => id)
}

/** Everyone, under the last word of their kind if that tells it from the rest: "dragon", or "kay" for Sir Kay. */
function byLastWord(campaign: Campaign, typed: string): Member[] {
  const isTaken = allPeople(campaign).some(({ name }) => starts(typed, name))
  const all = isTaken ? [] : labelled(campaign)
  const lastWord = (kind: string): string => nameKey(kind).split(' ').at(-1) ?? ''
  const kindsByWord = Map.groupBy(new Set(all.map(({ kind }) => kind)), lastWord)
  return all
    .filter(({ kind }) => kindsByWord.get(lastWord(kind))?.every((other) => sameKind(other, kind)))
    .map((one) => ({ ...one, kind: lastWord(one.kind) }))
}

function among(all: Member[], typed: string): Member[] {
  const [, called, from, to = from] = /^(.+) (\d+)(?:[-–](\d+))?$/.exec(typed) ?? []
  if (called === undefined)
    return all.filter(
      ({ kind }) => isPluralOf(typed, kind) || (looksPlural(typed) && typed === nameKey(kind)),
    )
  return numbered(
    all.filter(({ kind }) => sameKind(called, kind)),
    Number(from),
    Number(to),
  )
}

function kinCalled(campaign: Campaign, typed: string): Member[] {
  const whole = among(members(campaign), typed)
  if (whole.length > 0) return whole
  const short = byLastWord(campaign, typed)
  const named = short.filter(({ kind }) => kind === typed)
  return named.length === 1 ? named : among(short, typed)
}

/** Whom "all", "foes", "orcs", "orc 1-4" or "orc 1" stands for. Nothing if the text is no such thing. */
export function groupCalled(campaign: Campaign, text: string): Id[] | undefined {
  const typed = nameKey(text)
  if (meansTheParty(typed)) return theParty(campaign).map(({ id }) => id)
  const kin = kinCalled(campaign, typed).map(({ id }) => id)
  const found = kin.length === 0 && ['foes', 'enemies'].includes(typed) ? foesStanding(campaign) : kin
  return found.length > 0 ? found : undefined
}
