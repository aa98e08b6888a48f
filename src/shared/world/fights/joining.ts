import { parseDiceSum, rollSum, type Amount } from '../../base/dice-sum'
import { sumOf, type Explained } from '../../base/explained'
import { clamp, type Id } from '../../base/fields'
import { rollFudge } from '../../base/fudge-dice'
import { LIMITS } from '../../base/limits'
import { findNamed } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { diceFor, newId, tell, type Table } from '../../kernel/table'
import { breakTask, endBedRest } from '../activity/tasks'
import { findMonster, singularName } from '../bestiary/bestiary'
import type { Monster } from '../bestiary/model'
import { statBlock, type Creature, type Foe } from '../creatures/model'
import { stacked } from '../creatures/modifiers'
import { creatureOf } from '../creatures/people'
import { everyone } from '../creatures/roster'
import { bare, modifiersOn } from '../creatures/scores'
import { statOf } from '../creatures/stats'
import { isRunning, type FoeGroup } from '../initiative/model'
import { isStillToCome, seatAfter, seatByRank } from '../initiative/order'
import { letteredLabels, numberedLabels, tooLong, yieldNames } from './labels'

export const FIGHT_FULL = refuse('limit', `A fight holds at most ${LIMITS.people} combatants.`)

/** The base game's modifiers are no part of four Fudge dice, but for those that are aimed at initiative itself. */
export function initiativeOf({ rules }: Campaign, creature: Creature): Explained {
  if (rules.table.initiativeDice === 'd20') return statOf(creature, 'initiative')
  const own = creature.influences?.map((one) => ({ ...one, conditions: undefined }))
  const aimed = modifiersOn({ ...bare(creature), influences: own }, ['initiative'])
  return sumOf([[creature.initiative, 'on the sheet'], ...stacked(aimed)])
}

export function initiativeDie(table: Table, who: Id): number {
  const dice = diceFor(table, 'initiative', who)
  return table.campaign.rules.table.initiativeDice === 'd20' ? dice(20) : rollFudge(dice)
}

export function rollInitiative(table: Table, who: Id): void {
  const { campaign } = table
  const place = campaign.fight.places[who]
  const creature = creatureOf(campaign, who)
  if (!place || !creature) return
  place.modifier = clamp(initiativeOf(campaign, creature).value, -100, 200)
  place.count ??= place.modifier + initiativeDie(table, who)
}

/** What joining a fight ends. */
export function drawSteel(table: Table, character: Character): void {
  breakTask(table, character, 'a fight')
  endBedRest(table, character)
}

export function welcomeBack(table: Table, character: Character): void {
  if (!character.away) return
  delete character.away
  tell(table, { type: 'away', who: person(character), away: false })
}

export function enter(table: Table, { id, initiative }: Creature, count: number | null, hidden: boolean): Id {
  const { fight } = table.campaign
  fight.combatants[id] = { hidden, waiting: null, cameUp: fight.departed[id] ?? 0 }
  fight.places[id] = { count, modifier: initiative, passed: fight.round }
  if (!isRunning(fight)) fight.order.push(id)
  else {
    rollInitiative(table, id)
    seatByRank(fight, id)
  }
  return id
}

/** Any of these who was summoned acts right after its caster. */
export function seatBehindCasters({ fight, foes }: Campaign, ids: readonly Id[]): void {
  for (const who of ids.toReversed()) {
    const caster = foes[who]?.summoner ?? ''
    const place = fight.places[caster]
    if (!place) continue
    const comesThisRound = fight.active === caster || isStillToCome(fight, caster)
    seatAfter(fight, who, caster)
    fight.places[who] = { ...place, passed: comesThisRound ? fight.round - 1 : fight.round }
  }
}

export function joinFight(table: Table, character: Character, count: number | null, hidden = false): Id {
  welcomeBack(table, character)
  if (isRunning(table.campaign.fight)) drawSteel(table, character)
  return enter(table, character, count, hidden)
}

/** The character whom a group names, if it does. That comes before the bestiary. */
export const characterFor = (
  campaign: Campaign,
  { name, count }: Pick<FoeGroup, 'name' | 'count'>,
): Character | undefined => (count === 1 ? findNamed(everyone(campaign), name) : undefined)

/** The bestiary's entry for a group, unless it is to be plain. */
export const monsterFor = (
  campaign: Campaign,
  { name, plain }: Pick<FoeGroup, 'name' | 'plain'>,
): Monster | undefined => (plain ? undefined : findMonster(campaign, name))

/** Dice are rolled afresh for each foe. */
function rollHitPoints(table: Table, who: Id, hp: Amount): number {
  const sum = typeof hp === 'string' ? parseDiceSum(hp) : undefined
  return sum ? clamp(rollSum(sum, diceFor(table, 'hit points', who)), 1, 100_000) : Number(hp)
}

function newFoe(table: Table, name: string, group: FoeGroup, monster: Monster | undefined): Foe {
  const id = newId(table, 'f')
  const hp = group.hp ?? (group.rollHp ? monster?.hpDice : monster?.maxHp)
  return withoutBlanks({
    ...statBlock.parse(monster ?? {}),
    id,
    name,
    cr: group.cr ?? monster?.cr,
    ally: group.ally ? true : undefined,
    unmet: group.hidden ? group.name : undefined,
    initiative: group.modifier ?? monster?.initiative ?? 0,
    maxHp: hp === undefined ? null : rollHitPoints(table, id, hp),
    wounds: 0,
    conDamage: 0,
    stable: false,
  })
}

function enlistCharacter(table: Table, character: Character, group: FoeGroup): Id[] | Refusal {
  if (character.id in table.campaign.fight.combatants)
    return refuse('inFight', `${character.name} is already in the fight.`)
  if (group.ally && !character.inParty) character.ally = true
  return [joinFight(table, character, group.initiative ?? null, group.hidden)]
}

const isFull = ({ fight }: Campaign, { count }: FoeGroup): boolean =>
  Object.keys(fight.combatants).length + count > LIMITS.people

/** Brings in foes, or the character of that name, and gives their ids. */
export function enlist(table: Table, group: FoeGroup): Id[] | Refusal {
  const { campaign } = table
  if (isFull(campaign, group)) return FIGHT_FULL
  const character = characterFor(campaign, group)
  if (character) return enlistCharacter(table, character, group)
  if (group.needsSheet)
    return refuse(
      'noSheet',
      `${group.name} has no sheet any more. Make an NPC of that name, or take them out of the encounter.`,
    )

  const monster = monsterFor(table.campaign, group)
  if (group.rollHp && !monster?.hpDice)
    return refuse(
      'noHitDice',
      `${group.name} ${monster ? 'has' : 'is not in the bestiary, so it has'} no Hit Dice to roll. Give dice, as in “hp 2d8+2”.`,
    )
  return bringIn(table, group, monster)
}

/** "trolls" are each a Troll, as the bestiary spells it. Any other name is the GM's own. */
function nameOfEach(campaign: Campaign, { name, count }: FoeGroup, monster: Monster | undefined): string {
  if (!monster) return name
  const one = count > 1 ? singularName(campaign, name) : name
  return one === one.toLowerCase() ? one.replace(/(^|\s)\p{L}/gu, (start) => start.toUpperCase()) : one
}

/** Brings in creatures with no sheet, each with a copy of the monster's stat block. */
export function bringIn(table: Table, group: FoeGroup, monster: Monster | undefined): Id[] | Refusal {
  const { campaign } = table
  if (isFull(campaign, group)) return FIGHT_FULL
  const called = { ...group, name: nameOfEach(campaign, group, monster) }
  const labelsFor = group.hidden ? letteredLabels : numberedLabels
  const names = labelsFor(campaign, called.name, group.count)
  const entered = names.map((name) => {
    const foe = newFoe(table, name, called, monster)
    campaign.foes[foe.id] = foe
    return enter(table, foe, group.initiative ?? null, group.hidden)
  })
  const halt = tooLong(names) ?? (group.hidden ? undefined : yieldNames(table, names))
  return halt ?? entered
}
