import { z } from 'zod'
import { id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { refuse, type Refusal } from '../../base/refusal'
import { ROUND } from '../../base/units'
import { command, GONE } from '../../kernel/command'
import { tell, type Table } from '../../kernel/table'
import { isStopped } from '../advance/advance'
import { personOf } from '../creatures/people'
import { secondsLeft } from '../effects/model'
import { isRunning } from '../initiative/model'
import { isStillToCome, seatAfter, seatBefore } from '../initiative/order'
import { giveTurn } from '../initiative/sight'
import { NO_FIGHT_RUNNING } from './roster-commands'
import { anyoneCanAct, canAct, hasReached, passTurn, tellTurn } from './turns'

const TOO_MANY = refuse('limit', `A fight moves at most ${LIMITS.roundsAtOnce} rounds at once.`)

/** Takes turns, at least one, until `enough` holds or an alarm stops play. */
function takeTurns(table: Table, enough: () => boolean): Refusal | undefined {
  if (!isRunning(table.campaign.fight)) return NO_FIGHT_RUNNING
  if (!anyoneCanAct(table.campaign))
    return refuse('nobody', 'Nobody can act. Heal someone, or end the fight.')
  passTurn(table, () => enough() || isStopped(table))
  tellTurn(table)
  return undefined
}

/** For an act that does nothing but move the turn, which a correction may have moved already. */
function moveOn(table: Table, enough: () => boolean): Refusal | undefined {
  return table.goal && hasReached(table.campaign.fight, table.goal)
    ? refuse('overtaken', 'The fight has already come to that turn.')
    : takeTurns(table, enough)
}

/** Goes so many times round to the same place. */
export function goRound(table: Table, rounds: number): Refusal | undefined {
  if (rounds > LIMITS.roundsAtOnce) return TOO_MANY
  const { fight } = table.campaign
  const last = fight.round + rounds
  const who = fight.active ?? ''
  return moveOn(table, () => fight.round > last || (fight.round === last && !isStillToCome(fight, who)))
}

export const turnCommands = {
  next: command({}, (table) => moveOn(table, () => true)),

  /** Takes turns until an effect that holds a place in the order has ended. */
  outlast: command({ effect: id }, (table, { effect }) => {
    const { effects, clock } = table.campaign
    const running = effects[effect]
    if (table.goal) return moveOn(table, () => true)
    if (running?.paused !== null) return GONE
    return secondsLeft(running, clock) > LIMITS.roundsAtOnce * ROUND
      ? TOO_MANY
      : takeTurns(table, () => !(effect in effects))
  }),

  wait: command({ who: id, how: z.enum(['delay', 'ready']) }, (table, { who, how }) => {
    const { fight } = table.campaign
    const combatant = fight.combatants[who]
    const named = personOf(table.campaign, who)
    if (!isRunning(fight)) return NO_FIGHT_RUNNING
    if (!combatant || !named || fight.active !== who)
      return refuse('notActing', `${named?.name ?? 'A combatant'} can ${how} only on their own turn.`)
    combatant.waiting = how
    tell(table, { type: 'combatant', who: named, did: how === 'delay' ? 'delays' : 'readies an action' })
    return takeTurns(table, () => true)
  }),

  /** Unless told, someone who delayed steps in after this turn; someone who readied, just before it. */
  act: command({ who: id, when: z.enum(['before', 'after']).optional() }, (table, { who, when }) => {
    const { campaign } = table
    const { fight } = campaign
    const { active } = fight
    const combatant = fight.combatants[who]
    const named = personOf(campaign, who)
    const acting = active === null ? undefined : fight.places[active]
    if (!combatant?.waiting || !named || !acting || active === null)
      return refuse('notWaiting', `${named?.name ?? 'That combatant'} has not delayed or readied.`)
    if (!canAct(campaign, who)) return refuse('down', `${named.name} is down, and cannot act.`)

    fight.places[who] = { count: acting.count, modifier: acting.modifier, passed: fight.round }
    combatant.cameUp = fight.round
    const side = when ?? (combatant.waiting === 'delay' ? 'after' : 'before')
    if (side === 'after') seatAfter(fight, who, active)
    else {
      seatBefore(fight, who, active)
      // The turn that was interrupted goes on afterwards.
      acting.passed = fight.round - 1
    }
    combatant.waiting = null
    const did = `acts ${side} ${personOf(campaign, active)?.name ?? 'this turn'}`
    tell(table, { type: 'combatant', who: named, did })
    giveTurn(fight, who)
    tellTurn(table)
    return undefined
  }),
}
