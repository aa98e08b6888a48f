import { z } from 'zod'
import { id, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { command, GONE, groupCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, tellFirst, type Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import { sideOf } from '../creatures/model'
import { creatureOf, creaturesOf, personOf } from '../creatures/people'
import { inOrder, isWithParty, theParty } from '../creatures/roster'
import {
  foeGroup,
  foeGroups,
  initiativeCount,
  isRunning,
  staysOut,
  type Encounter,
  type FoeGroup,
} from '../initiative/model'
import { lineUp, ranked, seatAfter, seatBefore, seatByRank } from '../initiative/order'
import { DEEDS, type Ranked } from './events'
import { foeCommands } from './foe-commands'
import {
  characterFor,
  drawSteel,
  enlist,
  FIGHT_FULL,
  initiativeDie,
  initiativeOf,
  joinFight,
  monsterFor,
  rollInitiative,
  seatBehindCasters,
} from './joining'
import { introduce, withhold } from './labels'
import { preparedCommands } from './prepared-commands'
import { endFight, leaveFight, passTurn, tellTurn } from './turns'

export const NO_FIGHT_RUNNING = refuse('noFight', 'No fight is running. “fight” starts one.')

const notIn = ({ campaign }: Table, who: Id): Refusal =>
  refuse('notInFight', `${personOf(campaign, who)?.name ?? 'That combatant'} is not in the fight.`)

const ranks = ({ campaign }: Table, ids: Id[]): Ranked[] =>
  creaturesOf(campaign, ids).map((one) => ({
    ...person(one),
    count: campaign.fight.places[one.id]?.count ?? null,
    side: sideOf(one),
    ...(campaign.fight.combatants[one.id]?.hidden && { hidden: true }),
  }))

function setInitiative(table: Table, who: Id, count: number): Refusal | undefined {
  const { fight, characters } = table.campaign
  const place = fight.places[who]
  const character = characters[who]
  if (place && who in fight.combatants) {
    place.count = count
    if (isRunning(fight)) seatByRank(fight, who)
  } else if (character) joinFight(table, character, count)
  else return GONE
  return undefined
}

function setHidden(table: Table, who: Id, hidden: boolean): Refusal | undefined {
  const { fight } = table.campaign
  const combatant = fight.combatants[who]
  const named = personOf(table.campaign, who)
  if (!combatant || !named) return notIn(table, who)
  if (combatant.hidden === hidden) return undefined
  combatant.hidden = hidden
  const foe = table.campaign.foes[who]
  if (hidden) {
    tell(table, { type: 'combatant', who: named, did: 'is hidden from the players' })
    return foe && !isRunning(fight) ? withhold(table, who, foe) : undefined
  }
  const halt = foe ? introduce(table, foe) : undefined
  const did = foe && foe.name !== named.name ? DEEDS.revealedAs + foe.name : DEEDS.revealed
  tell(table, { type: 'combatant', who: named, did })
  return halt
}

/** Whether this is someone whom the start of the fight will bring in. */
function isExpected({ campaign }: Table, who: Id): boolean {
  const { fight, characters } = campaign
  const member = characters[who]
  if (isRunning(fight) || who in fight.combatants || staysOut(fight, who)) return false
  return member !== undefined && isWithParty(member) && statusOf(member) !== 'dead'
}

/** The encounter stays prepared. The fight keeps its notes, in case it is deleted meanwhile. */
function markRun({ fight, clock, wandering }: Campaign, encounter: Encounter): void {
  const { id: key, name, notes } = encounter
  const others = (fight.prepared ?? []).filter((one) => one.id !== key)
  fight.prepared = [...others, withoutBlanks({ id: key, name, notes })]
  if (!isRunning(fight)) fight.title = name
  encounter.ranAt = clock
  delete wandering?.hit
}

function startFight(table: Table, foes: FoeGroup[], initiatives: Record<Id, number>): Refusal | undefined {
  const { campaign } = table
  const { fight } = campaign
  if (isRunning(fight)) return refuse('fighting', 'A fight is already running. “end” ends it.')
  for (const member of theParty(campaign)) if (isExpected(table, member.id)) joinFight(table, member, null)
  const halt = [
    ...foes.map((group) => enlist(table, group)),
    ...Object.entries(initiatives).map(([who, count]) => setInitiative(table, who, count)),
  ].find(isRefusal)
  if (halt) return halt
  if (fight.order.length === 0)
    return refuse('nobody', 'There is nobody to fight. Add a character or a foe first.')
  if (fight.order.length > LIMITS.people) return FIGHT_FULL

  const uncounted = fight.order.filter((who) => fight.places[who]?.count === null)
  for (const who of fight.order) rollInitiative(table, who)
  fight.order = ranked(fight)
  seatBehindCasters(campaign, uncounted)
  fight.round = 1
  delete campaign.wandering?.hit
  tellFirst(table, {
    type: 'fightStarted',
    order: ranks(table, fight.order),
    ...withoutBlanks({ encounter: fight.title }),
  })
  for (const character of inOrder(campaign.characters, fight.order)) drawSteel(table, character)
  passTurn(table)
  tellTurn(table)
  return undefined
}

function enlistAll(table: Table, groups: readonly FoeGroup[]): Id[] | Refusal {
  const joined: Id[] = []
  for (const group of groups) {
    const entered = enlist(table, group)
    if (isRefusal(entered)) return entered
    joined.push(...entered)
  }
  return joined
}

function addFoes(table: Table, groups: readonly FoeGroup[]): Refusal | undefined {
  const { campaign } = table
  const joined = enlistAll(table, groups)
  if (isRefusal(joined)) return joined
  tellFirst(table, {
    type: 'enlisted',
    order: ranks(table, joined),
    plain: groups.every((group) => !characterFor(campaign, group) && !monsterFor(campaign, group)),
    ...(groups.every(({ ally }) => ally) && { ally: true }),
  })
  return undefined
}

function reinforce(table: Table, { name, foes }: Encounter): Refusal | undefined {
  const joined = enlistAll(table, foes)
  if (isRefusal(joined)) return joined
  tellFirst(table, { type: 'enlisted', order: ranks(table, joined), plain: false, encounter: name })
  return undefined
}

export const rosterCommands = {
  ...foeCommands,
  ...preparedCommands,

  /** `encounter` is the prepared one that these foes were taken from. */
  startFight: command(
    {
      foes: foeGroups.default([]),
      initiatives: z.record(id, initiativeCount).default({}),
      encounter: id.optional(),
    },
    (table, { foes, initiatives, encounter }) => {
      const known = encounter === undefined ? undefined : table.campaign.encounters[encounter]
      if (known) markRun(table.campaign, known)
      return startFight(table, foes, initiatives)
    },
  ),

  /** Starts a fight, or joins the one that is running. */
  runEncounter: command({ encounter: id }, (table, { encounter }) => {
    const { campaign } = table
    const known = campaign.encounters[encounter]
    if (!known) return GONE
    if (known.foes.length === 0)
      return refuse('nobody', `${known.name} has no foes yet. Add one under Encounters.`)
    markRun(campaign, known)
    return isRunning(campaign.fight) ? reinforce(table, known) : startFight(table, known.foes, {})
  }),

  endFight: command({}, (table) => {
    const { fight } = table.campaign
    const gathering = fight.order.length > 0 || Object.keys(fight.departed).length > 0
    if (!isRunning(fight) && !gathering) return NO_FIGHT_RUNNING
    endFight(table)
    return undefined
  }),

  /** The first group's fields are the command's own, and any other groups are in `more`. */
  addFoes: command({ ...foeGroup.shape, more: foeGroups.default([]) }, (table, { more, ...first }) =>
    addFoes(table, [first, ...more]),
  ),

  /** With no count, it is rolled. */
  setInitiative: groupCommand({ count: initiativeCount.optional() }, (table, who, asked) => {
    const creature = creatureOf(table.campaign, who)
    if (!creature) return GONE
    const count = asked.count ?? initiativeOf(table.campaign, creature).value + initiativeDie(table, who)
    tell(table, { type: 'initiative', who: person(creature), count })
    return setInitiative(table, who, count)
  }),

  /** One step up or down the order. The numbers stay as they are. */
  reorder: command({ who: id, by: z.literal([-1, 1]) }, (table, { who, by }) => {
    const { fight } = table.campaign
    if (!isRunning(fight)) return NO_FIGHT_RUNNING
    const line = lineUp(fight)
    const named = personOf(table.campaign, who)
    const neighbour = line[line.indexOf(who) + by]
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

  hide: groupCommand({ hidden: z.boolean() }, (table, who, { hidden }) => setHidden(table, who, hidden)),

  removeFromFight: groupCommand({}, (table, who) => {
    const { fight } = table.campaign
    const named = personOf(table.campaign, who)
    if (named && isExpected(table, who)) {
      fight.departed[who] = 0
      tell(table, { type: 'combatant', who: named, did: 'stays out of the next fight' })
      return undefined
    }
    if (!named || !(who in fight.combatants)) return notIn(table, who)
    tell(table, { type: 'combatant', who: named, did: DEEDS.left })
    leaveFight(table, who)
    return undefined
  }),
}
