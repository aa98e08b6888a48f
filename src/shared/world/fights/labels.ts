/** Foes' names. Those that the players see never depend on a foe whom they have yet to meet. */
import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { nameKey, sameName } from '../../base/names'
import { range } from '../../base/range'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { tell, type Table } from '../../kernel/table'
import { isPluralOf, readLabel, sameKind } from '../creatures/kinds'
import type { Foe } from '../creatures/model'
import { allPeople } from '../creatures/people'

export function tooLong(names: string[]): Refusal | undefined {
  return names.some((name) => name.length > LIMITS.nameLength)
    ? refuse('limit', `With its number, that name is longer than ${LIMITS.nameLength} characters.`)
    : undefined
}

const isOffStage = ({ characters, fight }: Campaign, who: Id): boolean =>
  characters[who] !== undefined && (fight.combatants[who]?.hidden ?? !characters[who].inParty)

/** "Goblin" if it is the only one; else numbers that go on from the highest in use. */
export function numberedLabels(campaign: Campaign, name: string, count: number): string[] {
  const known = allPeople(campaign).filter(({ id }) => !campaign.foes[id]?.unmet)
  // Three “orcs” are more of the kind Orc; one “Rats” is a swarm.
  const isKin = (kind: string): boolean => sameKind(kind, name) && !(count === 1 && isPluralOf(name, kind))
  const kin = known.flatMap((other) => {
    const { kind, number } = readLabel(other.name)
    if (number !== undefined && isKin(kind)) return [{ kind, number }]
    return isKin(other.name) && !isOffStage(campaign, other.id) ? [{ kind: other.name, number: 1 }] : []
  })
  if (count === 1 && kin.length === 0 && !known.some((other) => sameName(other.name, name))) return [name]
  const spelling = kin.find(({ kind }) => sameName(kind, name) || isPluralOf(name, kind))?.kind ?? name
  const highest = Math.max(0, ...kin.map(({ number }) => number))
  return range(highest + 1, highest + count).map((number) => `${spelling} ${number}`)
}

const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))

/** Hidden foes are lettered, so that they leave no gap in the numbers that the players see. */
export function letteredLabels(campaign: Campaign, name: string, count: number): string[] {
  const taken = new Set(allPeople(campaign).map((other) => nameKey(other.name)))
  if (count === 1 && !taken.has(nameKey(name))) return [name]
  const lettered = Array.from({ length: count + taken.size }, (_, index) => `${name} ${letters(index)}`)
  return lettered.filter((label) => !taken.has(nameKey(label))).slice(0, count)
}

const foesOf = ({ foes }: Campaign): [Id, Foe][] => Object.entries(foes)

function rename(table: Table, id: Id, foe: Foe, name: string): Refusal | undefined {
  const did = `${foe.unmet ? '(hidden) ' : ''}is renamed ${name}`
  tell(table, { type: 'combatant', who: { id, name: foe.name }, did })
  foe.name = name
  return tooLong([name])
}

function giveLetter(table: Table, id: Id, foe: Foe): Refusal | undefined {
  // Asking for two skips the bare name.
  const [name = foe.name] = letteredLabels(table.campaign, foe.unmet ?? foe.name, 2)
  return rename(table, id, foe, name)
}

/** A foe whom the players have yet to meet gives up a name that one in their sight has just been given. */
export function yieldNames(table: Table, names: string[]): Refusal | undefined {
  const wanted = new Set(names.map(nameKey))
  return foesOf(table.campaign)
    .filter(([, foe]) => foe.unmet && wanted.has(nameKey(foe.name)))
    .map(([id, foe]) => giveLetter(table, id, foe))
    .find(isRefusal)
}

/** A foe whom the players meet for the first time takes the next number, as if it had just come. */
export function introduce(table: Table, foe: Foe): Refusal | undefined {
  if (!foe.unmet) return undefined
  const [name = foe.name] = numberedLabels(table.campaign, foe.unmet, 1)
  foe.name = name
  delete foe.unmet
  return tooLong([name]) ?? yieldNames(table, [name])
}

/** A foe hidden before the fight begins has not been seen. It takes a letter, and its kind close the gap. */
export function withhold(table: Table, id: Id, foe: Foe): Refusal | undefined {
  const { kind } = readLabel(foe.name)
  const numberOf = ({ name }: Foe): number => readLabel(name).number ?? 1
  const kin = foesOf(table.campaign).filter(
    ([, other]) => other !== foe && !other.unmet && sameName(readLabel(other.name).kind, kind),
  )
  foe.unmet = kin.length > 0 ? kind : foe.name
  if (kin.length === 0) return undefined

  const later = kin.filter(([, other]) => numberOf(other) > numberOf(foe))
  later.sort(([, a], [, b]) => numberOf(a) - numberOf(b))
  const vacated = [foe.name, ...later.map(([, other]) => other.name)]
  const halt = giveLetter(table, id, foe)
  for (const [index, [who, other]] of later.entries()) rename(table, who, other, vacated[index] ?? other.name)
  return halt
}
