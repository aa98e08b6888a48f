import type { Id } from '../campaign/fields'
import { everyone, type Campaign, type Character } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import { newId, type Table } from '../campaign/table'
import { rollFudge } from '../dice/fudge'
import { LIMITS } from '../limits'
import { findNamed, nameKey, sameName } from '../names'
import { range } from '../range'
import { breakSitting, endBedRest } from '../time/tasks'
import { isRunning, type Combatant, type FoeGroup, type Place } from './model'
import { seatByRank } from './order'
import { allPeople } from './people'

export const FIGHT_FULL = refuse('limit', `A fight holds at most ${LIMITS.people} combatants.`)

export function rollInitiative(table: Table, place: Place): void {
  const { dice, campaign } = table
  place.count ??=
    place.modifier + (campaign.rules.table.initiativeDice === 'd20' ? dice(20) : rollFudge(dice))
}

export function drawSteel(table: Table, character: Character): void {
  breakSitting(table, character, 'a fight')
  endBedRest(table, character)
}

function enter(
  table: Table,
  id: Id,
  entry: Pick<Combatant, 'foe' | 'hidden'>,
  rank: Omit<Place, 'passed'>,
): Id {
  const { fight } = table.campaign
  fight.combatants[id] = { ...entry, waiting: null, cameUp: fight.departed[id] ?? 0 }
  const place = (fight.places[id] = { ...rank, passed: fight.round })
  if (!isRunning(fight)) fight.order.push(id)
  else {
    rollInitiative(table, place)
    seatByRank(fight, id)
  }
  return id
}

export function joinFight(table: Table, character: Character, count: number | null, hidden = false): Id {
  if (isRunning(table.campaign.fight)) drawSteel(table, character)
  return enter(table, character.id, { foe: null, hidden }, { count, modifier: character.initiative })
}

/** "Goblin" if it is the only one; else numbers that go on from the highest in use. */
function labels(campaign: Campaign, name: string, count: number): string[] {
  const base = nameKey(name)
  const numbers = allPeople(campaign).flatMap((other) => {
    const key = nameKey(other.name)
    if (key === base) return [1]
    return key.startsWith(base) && /^ \d{1,6}$/.test(key.slice(base.length))
      ? [Number(key.slice(base.length))]
      : []
  })
  if (count === 1 && numbers.length === 0) return [name]
  const spelling = allPeople(campaign)
    .find((other) => nameKey(other.name).replace(/ \d+$/, '') === base)
    ?.name.slice(0, name.length)
  const stem = spelling && sameName(spelling, name) ? spelling : name
  const highest = Math.max(0, ...numbers)
  return range(highest + 1, highest + count).map((number) => `${stem} ${number}`)
}

/** Hidden foes are lettered, so that they leave no gap in the numbers that the players see. */
function hiddenLabels(campaign: Campaign, name: string, count: number): string[] {
  const taken = new Set(allPeople(campaign).map((other) => nameKey(other.name)))
  const letters = (index: number): string =>
    (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  if (count === 1 && !taken.has(nameKey(name))) return [name]
  const lettered = Array.from({ length: count + taken.size }, (_, index) => `${name} ${letters(index)}`)
  return lettered.filter((label) => !taken.has(nameKey(label))).slice(0, count)
}

/** Brings in foes, or the character of that name, and gives their ids. */
export function enlist(table: Table, group: FoeGroup): Id[] | Refusal {
  const { campaign } = table
  if (Object.keys(campaign.fight.combatants).length + group.count > LIMITS.people) return FIGHT_FULL
  const count = group.initiative ?? null
  const character = group.count === 1 ? findNamed(everyone(campaign), group.name) : undefined
  if (character)
    return character.id in campaign.fight.combatants
      ? refuse('inFight', `${character.name} is already in the fight.`)
      : [joinFight(table, character, count, group.hidden)]

  const names = (group.hidden ? hiddenLabels : labels)(campaign, group.name, group.count)
  if (names.some((name) => name.length > LIMITS.nameLength))
    return refuse('limit', `With its number, that name is longer than ${LIMITS.nameLength} characters.`)
  return names.map((name) => {
    const foe = { name, maxHp: group.hp ?? null, wounds: 0 }
    return enter(
      table,
      newId(campaign, 'f'),
      { foe, hidden: group.hidden },
      { count, modifier: group.modifier },
    )
  })
}
