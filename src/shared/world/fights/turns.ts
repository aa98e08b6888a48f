import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { plain } from '../../base/plain'
import { ROUND } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Turn } from '../../kernel/draws'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import { advanceTo } from '../advance/advance'
import { conditionsOf, hpLeft, isDying, statusOf } from '../creatures/body'
import { CONDITION_RULES } from '../creatures/conditions'
import type { Creature, Foe } from '../creatures/model'
import { creatureOf } from '../creatures/people'
import { effectsOn, endEffect } from '../effects/effects'
import { releasedOf, releaseSummoned, takeOut } from '../effects/leaving'
import { secondsLeft, type Effect } from '../effects/model'
import { regenerate } from '../health/harm'
import { landOngoing } from '../health/ongoing'
import { reconcile } from '../health/reconcile'
import { isRunning, NO_FIGHT, type Combatant, type Fight } from '../initiative/model'
import { isStillToCome, unseat } from '../initiative/order'
import { giveTurn, releaseMark } from '../initiative/sight'
import { enter } from './joining'

/** The dead and the unconscious are skipped; a sleeper is not. */
export function canAct(campaign: Campaign, who: Id): boolean {
  const creature = creatureOf(campaign, who)
  return creature !== undefined && statusOf(plain(creature)) === 'ok'
}

export function anyoneCanAct(campaign: Campaign): boolean {
  const now = plain(campaign)
  return now.fight.order.some((who) => who in now.fight.combatants && canAct(now, who))
}

/** Who will have the turn after this one, unless something changes by then. */
export function nextToAct(campaign: Campaign): Id | undefined {
  const { fight } = campaign
  const able = fight.order.filter((who) => who in fight.combatants && canAct(campaign, who))
  return able.find((who) => isStillToCome(fight, who)) ?? able[0]
}

/** One in so many. */
const STABILISES_ON = 10

function bleed(table: Table, creature: Creature): void {
  creature.stable = diceFor(table, 'stabilising', creature.id)(STABILISES_ON) === 1
  if (!creature.stable) creature.wounds += 1
  const who = person(creature)
  tell(table, creature.stable ? { type: 'stabilised', who } : { type: 'bled', who, hp: hpLeft(creature) })
}

/** What a creature may do or must roll on its turn, for each thing that is on it. */
export const remindersFor = (campaign: Campaign, creature: Creature): string[] => [
  ...conditionsOf(creature).map((one) => `${one}: ${CONDITION_RULES[one].reminder}`),
  ...(creature.influences ? effectsOn(campaign, creature.id) : []).flatMap(({ name, saveEnds }) =>
    saveEnds ? [`${name}: ${saveEnds} to end it`] : [],
  ),
]

/** An effect's place comes up: its damage for the round lands, and with no time left it ends. */
function tickEffect(table: Table, effect: Effect): void {
  const { campaign } = table
  if (landOngoing(table, effect)) {
    if (!effect.hidden) releaseMark(campaign.fight)
    reconcile(table)
  }
  if (effect.paused === null && secondsLeft(effect, campaign.clock) === 0) {
    if (!effect.hidden) releaseMark(campaign.fight)
    endEffect(table, effect)
    dismissSummoned(table)
    reconcile(table)
  }
}

/** What happens to a creature as its place comes up, whether or not it can act. */
function openTurn(table: Table, combatant: Combatant, creature: Creature): void {
  const { fight, foes } = table.campaign
  combatant.cameUp = fight.round
  delete foes[creature.id]?.rolled
  if (combatant.waiting) tell(table, { type: 'lapsedWait', who: person(creature) })
  combatant.waiting = null
  const told = table.events.length
  regenerate(table, creature)
  if (isDying(creature)) bleed(table, creature)
  if (table.events.length === told) return
  if (!combatant.hidden) releaseMark(fight)
  reconcile(table, creature)
}

/** A place comes up. Gives whether someone takes a turn there. */
function comeUp(table: Table, id: Id): boolean {
  const { campaign } = table
  const { fight } = campaign
  const place = fight.places[id]
  if (place) place.passed = fight.round
  const effect = campaign.effects[id]
  if (effect) tickEffect(table, effect)
  const combatant = fight.combatants[id]
  const creature = creatureOf(campaign, id)
  if (!combatant || !creature) return false
  openTurn(table, combatant, creature)
  return canAct(campaign, id)
}

/** Whether the fight is at that turn, or past it. The count stands in for one who is gone, or has moved down. */
export function hasReached(fight: Fight, { who, round, count }: Turn): boolean {
  if (fight.round !== round) return fight.round > round
  const countOf = (id: Id | null): number => fight.places[id ?? '']?.count ?? Infinity
  if (!(who in fight.combatants)) return countOf(fight.active) <= count
  // To follow them down the order would take the turn from everyone between.
  return !isStillToCome(fight, who) || (countOf(who) < count && countOf(fight.active) < count)
}

/**
 * Hands the turn on until `enough` holds, starting new rounds as need be. With everyone down, nobody holds it.
 * An act that is played again goes to the turn that it went to before, even of someone who is down.
 */
export function passTurn(table: Table, enough: () => boolean = () => true): void {
  const { campaign } = table
  const { fight } = campaign
  const goal = table.goal && !hasReached(fight, table.goal) ? table.goal : undefined
  const isGoal = (id: Id): boolean => id === goal?.who && fight.round === goal.round && id in fight.combatants
  delete table.goal
  while (anyoneCanAct(campaign)) {
    const asItStands = plain(fight)
    giveTurn(fight, null)
    for (const id of asItStands.order.filter((one) => isStillToCome(asItStands, one))) {
      if (!comeUp(table, id) && !isGoal(id)) continue
      giveTurn(fight, id)
      if (goal ? hasReached(fight, goal) : enough()) return
      giveTurn(fight, null)
    }
    releaseMark(fight)
    advanceTo(table, campaign.clock + ROUND)
    fight.round += 1
  }
  giveTurn(fight, null)
}

export function tellTurn(table: Table): void {
  const { active, round } = table.campaign.fight
  const acting = active === null ? undefined : plain(creatureOf(table.campaign, active))
  if (acting)
    tell(table, {
      type: 'turn',
      who: person(acting),
      round,
      ...withoutBlanks({ reminders: remindersFor(table.campaign, acting) }),
    })
}

export function leaveFight(table: Table, who: Id): void {
  takeOut(table.campaign, who)
  if (table.campaign.fight.active !== who) return
  passTurn(table)
  tellTurn(table)
}

/** A summoned creature leaves when its spell has ended. That end has been told already. */
export function dismissSummoned(table: Table): void {
  releaseSummoned(table.campaign)
  for (const who of releasedOf(table.campaign)) leaveFight(table, who)
}

/** A summoned ally stays as long as its spell. */
const outlastsFight = (foe: Foe): boolean =>
  foe.ally === true && foe.summonedBy !== undefined && statusOf(foe) !== 'dead'

/** Completes the round in hand. Effects that waited for a place now end by the clock. */
export function endFight(table: Table): void {
  const { campaign } = table
  const { fight } = campaign
  tell(table, { type: 'fightEnded', rounds: fight.round, ...withoutBlanks({ encounter: fight.title }) })
  for (const effect of Object.keys(campaign.effects)) unseat(fight, effect)
  if (isRunning(fight)) advanceTo(table, campaign.clock + ROUND)
  const staying = isRunning(fight) ? Object.values(campaign.foes).filter(outlastsFight) : []
  for (const foe of Object.values(campaign.foes)) if (!staying.includes(foe)) takeOut(campaign, foe.id)
  campaign.fight = structuredClone(NO_FIGHT)
  for (const foe of staying) enter(table, foe, null, fight.combatants[foe.id]?.hidden ?? false)
}
