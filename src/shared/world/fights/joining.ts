import type { Id } from '../../base/fields'
import { rollFudge } from '../../base/fudge-dice'
import { LIMITS } from '../../base/limits'
import { findNamed } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { diceFor, newId, type Table } from '../../kernel/table'
import { breakTask, endBedRest } from '../activity/tasks'
import { everyone } from '../creatures/roster'
import { statOf } from '../creatures/stats'
import { isRunning, type Combatant, type FoeGroup, type Place } from '../initiative/model'
import { seatByRank } from '../initiative/order'
import { letteredLabels, numberedLabels, tooLong, yieldNames } from './labels'

export const FIGHT_FULL = refuse('limit', `A fight holds at most ${LIMITS.people} combatants.`)

export function rollInitiative(table: Table, who: Id): void {
  const { campaign } = table
  const place = campaign.fight.places[who]
  if (!place) return
  const dice = diceFor(table, 'initiative', who)
  place.count ??=
    place.modifier + (campaign.rules.table.initiativeDice === 'd20' ? dice(20) : rollFudge(dice))
}

export function drawSteel(table: Table, character: Character): void {
  breakTask(table, character, 'a fight')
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
  fight.places[id] = { ...rank, passed: fight.round }
  if (!isRunning(fight)) fight.order.push(id)
  else {
    rollInitiative(table, id)
    seatByRank(fight, id)
  }
  return id
}

export function joinFight(table: Table, character: Character, count: number | null, hidden = false): Id {
  if (isRunning(table.campaign.fight)) drawSteel(table, character)
  return enter(
    table,
    character.id,
    { foe: null, hidden },
    { count, modifier: statOf(character, 'initiative').value },
  )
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

  const { name: kind, hidden, modifier } = group
  const names = (hidden ? letteredLabels : numberedLabels)(campaign, kind, group.count)
  const entered = names.map((name) => {
    const foe = { name, maxHp: group.hp ?? null, wounds: 0, ...(hidden && { unmet: kind }) }
    return enter(table, newId(table, 'f'), { foe, hidden }, { count, modifier })
  })
  return tooLong(names) ?? (hidden ? undefined : yieldNames(table, names)) ?? entered
}
