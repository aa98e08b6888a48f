import type { Id } from '../../base/fields'
import { plain } from '../../base/plain'
import { ROUND } from '../../base/units'
import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import { advanceTo } from '../advance/advance'
import { isDying, statusOf } from '../creatures/body'
import { personOf } from '../creatures/people'
import { rememberFoes } from '../effects/bearers'
import { endEffect } from '../effects/effects'
import { hpLeft } from '../health/harm'
import { reconcile } from '../health/reconcile'
import { isDown, isRunning, NO_FIGHT } from '../initiative/model'
import { isStillToCome, lineUp, unseat } from '../initiative/order'
import { giveTurn, releaseMark } from '../initiative/sight'

/** The dead and the unconscious are skipped; a sleeper is not. */
export function canAct(campaign: Campaign, who: Id): boolean {
  const character = campaign.characters[who]
  const foe = campaign.fight.combatants[who]?.foe
  return character ? statusOf(character) === 'ok' : foe ? !isDown(foe) : false
}

export const anyoneCanAct = (campaign: Campaign): boolean =>
  campaign.fight.order.some((who) => who in campaign.fight.combatants && canAct(campaign, who))

/** Who will act after this turn, as things stand. */
export function upNext(campaign: Campaign): Id | undefined {
  const able = lineUp(campaign.fight).filter((who) => canAct(campaign, who))
  return isRunning(campaign.fight)
    ? (able.find((who) => isStillToCome(campaign.fight, who)) ?? able[0])
    : undefined
}

function bleed(table: Table, character: Character): void {
  character.stable = diceFor(table, 'stabilising', character.id)(10) === 1
  if (!character.stable) character.wounds += 1
  const who = person(character)
  tell(table, character.stable ? { type: 'stabilised', who } : { type: 'bled', who, hp: hpLeft(character) })
}

/** A place comes up. Gives whether someone takes a turn there. */
function comeUp(table: Table, id: Id): boolean {
  const { campaign } = table
  const { fight } = campaign
  const [place, combatant, effect, character] = [
    fight.places[id],
    fight.combatants[id],
    campaign.effects[id],
    campaign.characters[id],
  ]
  if (place) place.passed = fight.round
  if (effect?.paused === null && effect.endsAt <= campaign.clock) {
    if (!effect.hidden) releaseMark(fight)
    endEffect(table, effect)
  }
  if (!combatant) return false
  combatant.cameUp = fight.round
  const waiter = combatant.waiting && personOf(campaign, id)
  if (waiter) tell(table, { type: 'lapsedWait', who: waiter })
  combatant.waiting = null
  if (character && isDying(character)) {
    if (!combatant.hidden) releaseMark(fight)
    bleed(table, character)
    reconcile(table, character)
  }
  return canAct(campaign, id)
}

/** Hands the turn on until `enough` holds, starting new rounds as need be. With everyone down, nobody holds it. */
export function passTurn(table: Table, enough: () => boolean = () => true): void {
  const { campaign } = table
  const { fight } = campaign
  giveTurn(fight, null)
  while (anyoneCanAct(campaign)) {
    const asItStands = plain(fight)
    for (const id of asItStands.order.filter((one) => isStillToCome(asItStands, one))) {
      if (!comeUp(table, id)) continue
      giveTurn(fight, id)
      if (enough()) return
      giveTurn(fight, null)
    }
    releaseMark(fight)
    advanceTo(table, campaign.clock + ROUND)
    fight.round += 1
  }
}

export function tellTurn(table: Table): void {
  const { active, round } = table.campaign.fight
  const who = active === null ? undefined : personOf(table.campaign, active)
  if (who) tell(table, { type: 'turn', who, round })
}

export function leaveFight(table: Table, who: Id): void {
  const { campaign } = table
  const { fight } = campaign
  const combatant = fight.combatants[who]
  if (combatant?.foe) rememberFoes(campaign, [who])
  else if (combatant) fight.departed[who] = combatant.cameUp
  unseat(fight, who)
  delete fight.combatants[who]
  if (fight.active !== who) return
  passTurn(table)
  tellTurn(table)
}

/** Completes the round in hand. Effects that waited for a place now end by the clock. */
export function endFight(table: Table): void {
  const { campaign } = table
  const { fight } = campaign
  tell(table, { type: 'fightEnded', rounds: fight.round })
  for (const effect of Object.keys(campaign.effects)) unseat(fight, effect)
  if (isRunning(fight)) advanceTo(table, campaign.clock + ROUND)
  const foes = fight.order.filter((who) => fight.combatants[who]?.foe)
  rememberFoes(campaign, foes)
  campaign.fight = structuredClone(NO_FIGHT)
}
