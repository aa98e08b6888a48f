import { z } from 'zod'
import { command, GONE, groupCommand } from '../campaign/command'
import { id, name, type Id } from '../campaign/fields'
import { inOrder, theParty } from '../campaign/model'
import { isRefusal, refuse, type Refusal } from '../campaign/refusal'
import { crowded, newId, tell, tellFirst, type Table } from '../campaign/table'
import { statusOf } from '../health/body'
import { LIMITS } from '../limits'
import { findNamed } from '../names'
import type { Ranked } from './events'
import { drawSteel, enlist, FIGHT_FULL, joinFight, rollInitiative } from './joining'
import { foeGroup, foeGroups, initiativeCount, isRunning } from './model'
import { lineUp, ranked, seatAfter, seatBefore, seatByRank } from './order'
import { peopleOf, personOf } from './people'
import { endFight, leaveFight, passTurn, tellTurn } from './turns'

export const NO_FIGHT_RUNNING = refuse('noFight', 'No fight is running. “fight” starts one.')

const notIn = ({ campaign }: Table, who: Id): Refusal =>
  refuse('notInFight', `${personOf(campaign, who)?.name ?? 'That combatant'} is not in the fight.`)

const ranks = ({ campaign }: Table, ids: Id[]): Ranked[] =>
  peopleOf(campaign, ids).map((who) => ({ ...who, count: campaign.fight.places[who.id]?.count ?? null }))

function setInitiative(table: Table, who: Id, count: number): Refusal | undefined {
  const { fight, characters } = table.campaign
  const [place, character] = [fight.places[who], characters[who]]
  if (place && who in fight.combatants) {
    place.count = count
    if (isRunning(fight)) seatByRank(fight, who)
  } else if (character) joinFight(table, character, count)
  else return GONE
  return undefined
}

const startFight = command(
  { foes: foeGroups.default([]), initiatives: z.record(id, initiativeCount).default({}) },
  (table, { foes, initiatives }) => {
    const { campaign } = table
    const { fight } = campaign
    if (isRunning(fight)) return refuse('fighting', 'A fight is already running. “end” ends it.')
    for (const member of theParty(campaign))
      if (!(member.id in fight.combatants) && statusOf(member) !== 'dead') joinFight(table, member, null)
    const halt = [
      ...foes.map((group) => enlist(table, group)),
      ...Object.entries(initiatives).map(([who, count]) => setInitiative(table, who, count)),
    ].find(isRefusal)
    if (halt) return halt
    if (fight.order.length === 0)
      return refuse('nobody', 'There is nobody to fight. Add a character or a foe first.')
    if (fight.order.length > LIMITS.people) return FIGHT_FULL

    for (const place of inOrder(fight.places, fight.order)) rollInitiative(table, place)
    fight.order = ranked(fight)
    fight.round = 1
    tell(table, { type: 'fightStarted', order: ranks(table, fight.order) })
    for (const character of inOrder(campaign.characters, fight.order)) drawSteel(table, character)
    passTurn(table)
    tellTurn(table)
    return undefined
  },
)

export const rosterCommands = {
  startFight,

  endFight: command({}, (table) => {
    const { fight } = table.campaign
    if (!isRunning(fight) && fight.order.length === 0) return NO_FIGHT_RUNNING
    endFight(table)
    return undefined
  }),

  addFoes: command(foeGroup.shape, (table, group) => {
    const joined = enlist(table, group)
    if (isRefusal(joined)) return joined
    tellFirst(table, {
      type: 'enlisted',
      order: ranks(table, joined),
      plain: !joined.some((who) => who in table.campaign.characters),
    })
    return undefined
  }),

  setInitiative: groupCommand({ count: initiativeCount }, (table, who, { count }) => {
    const named = personOf(table.campaign, who)
    if (named) tell(table, { type: 'initiative', who: named, count })
    return setInitiative(table, who, count)
  }),

  /** One step up or down the order. The numbers stay as they are. */
  reorder: command({ who: id, by: z.literal([-1, 1]) }, (table, { who, by }) => {
    const { fight } = table.campaign
    if (!isRunning(fight)) return NO_FIGHT_RUNNING
    const line = lineUp(fight)
    const [named, neighbour] = [personOf(table.campaign, who), line[line.indexOf(who) + by]]
    if (!named || !line.includes(who)) return notIn(table, who)
    if (neighbour === undefined) return undefined
    const seat = by < 0 ? seatBefore : seatAfter
    seat(fight, who, neighbour)
    tell(table, {
      type: 'combatant',
      who: named,
      did: by < 0 ? 'moves up the order' : 'moves down the order',
    })
    return undefined
  }),

  hide: groupCommand({ hidden: z.boolean() }, (table, who, { hidden }) => {
    const [combatant, named] = [table.campaign.fight.combatants[who], personOf(table.campaign, who)]
    if (!combatant || !named) return notIn(table, who)
    if (combatant.hidden === hidden) return undefined
    combatant.hidden = hidden
    tell(table, { type: 'combatant', who: named, did: hidden ? 'is hidden from the players' : 'is revealed' })
    return undefined
  }),

  removeFromFight: groupCommand({}, (table, who) => {
    const named = personOf(table.campaign, who)
    if (!named || !(who in table.campaign.fight.combatants)) return notIn(table, who)
    tell(table, { type: 'combatant', who: named, did: 'leaves the fight' })
    leaveFight(table, who)
    return undefined
  }),

  prepareEncounter: command(
    { name, foes: foeGroups.min(1, 'An encounter needs a foe.') },
    (table, encounter) => {
      const { campaign } = table
      const key = findNamed(Object.values(campaign.encounters), encounter.name)?.id ?? newId(campaign, 'p')
      campaign.encounters[key] = { id: key, ...encounter }
      tell(table, { type: 'prepared', name: encounter.name, kept: true })
      return crowded(campaign.encounters, 'prepared encounters')
    },
  ),

  forgetEncounter: command({ encounter: id }, (table, { encounter }) => {
    const known = table.campaign.encounters[encounter]
    if (!known) return GONE
    tell(table, { type: 'prepared', name: known.name, kept: false })
    delete table.campaign.encounters[encounter]
    return undefined
  }),
}
