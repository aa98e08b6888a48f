import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import { isRunning, type Fight } from './model'

/** Whether this is a combatant whom the GM has not hidden. */
export const isSeen = (fight: Fight, who: Id | null): boolean =>
  who !== null && fight.combatants[who]?.hidden === false

/** Hidden in a fight, or an NPC off the stage. What they cast is kept from the players, unless the GM says. */
export function isOutOfSight({ characters, fight }: Campaign, who: Id): boolean {
  if (fight.combatants[who]?.hidden) return true
  return !characters[who]?.inParty && !(isRunning(fight) && isSeen(fight, who))
}

/** What starts on a hidden combatant's turn would give them away. */
export const isHiddenTurn = (fight: Fight): boolean => fight.active !== null && !isSeen(fight, fight.active)

/** Moves the turn. While it is with the hidden, the players' mark stays on whoever had it last. */
export function giveTurn(fight: Fight, who: Id | null): void {
  if (fight.active !== null && isSeen(fight, fight.active)) fight.marked = fight.active
  fight.active = who
  if (isSeen(fight, who)) delete fight.marked
}

/** The players have seen something that comes after the marked turn, so the mark cannot stay on it. */
export function releaseMark(fight: Fight): void {
  delete fight.marked
}
