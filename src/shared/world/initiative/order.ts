import type { Id } from '../../base/fields'
import { isRunning, type Fight, type Place } from './model'
import { isSeen } from './sight'

/** Highest first, blanks last; ties go to the higher modifier, and then stay as they are. */
function byRank(a: Place | undefined, b: Place | undefined): number {
  const count = (place?: Place): number => place?.count ?? -Number.MAX_SAFE_INTEGER
  return count(b) - count(a) || (b?.modifier ?? 0) - (a?.modifier ?? 0)
}

export const ranked = (fight: Fight): Id[] =>
  fight.order.toSorted((a, b) => byRank(fight.places[a], fight.places[b]))

/** The combatants in order. Until the fight starts, `order` is the order of entry. */
export const lineUp = (fight: Fight): Id[] =>
  (isRunning(fight) ? fight.order : ranked(fight)).filter((id) => id in fight.combatants)

export const isStillToCome = (fight: Fight, id: Id): boolean =>
  (fight.places[id]?.passed ?? Infinity) < fight.round

function lift(fight: Fight, id: Id): void {
  const index = fight.order.indexOf(id)
  if (index >= 0) fight.order.splice(index, 1)
}

export function unseat(fight: Fight, id: Id): void {
  lift(fight, id)
  delete fight.places[id]
}

/** A newcomer set down among those whose turn is past first acts next round. Nobody else gains or loses a turn. */
function setDown(fight: Fight, id: Id, index: number): void {
  fight.order.splice(index, 0, id)
  const place = fight.places[id]
  if (!place || isStillToCome(fight, id) || fight.combatants[id]?.cameUp === fight.round) return
  const behind = index < fight.order.indexOf(fight.active ?? '')
  const ahead = fight.order.slice(0, index).filter((other) => isSeen(fight, other))
  if (!behind || ahead.some((other) => isStillToCome(fight, other))) place.passed = fight.round - 1
}

/** Those in sight settle the seat, so that a hidden foe who was moved out of rank shifts nobody. */
export function seatByRank(fight: Fight, id: Id): void {
  lift(fight, id)
  const isLower = (other: Id): boolean => byRank(fight.places[id], fight.places[other]) < 0
  const lower = fight.order.findIndex((other) => isSeen(fight, other) && isLower(other))
  const ahead = lower < 0 ? fight.order : fight.order.slice(0, lower)
  setDown(fight, id, ahead.findLastIndex((other) => !isLower(other)) + 1)
}

export function seatAfter(fight: Fight, id: Id, other: Id): void {
  lift(fight, id)
  setDown(fight, id, fight.order.indexOf(other) + 1)
}

/** Ahead of the effects that end at the other's place, too. */
export function seatBefore(fight: Fight, id: Id, other: Id): void {
  lift(fight, id)
  const ahead = fight.order.slice(0, fight.order.indexOf(other))
  setDown(fight, id, ahead.findLastIndex((one) => one in fight.combatants) + 1)
}

/** Holds a place for an effect, just before whoever is acting. It stays there even if they move or leave. */
export function markPlace(fight: Fight, effect: Id): void {
  const place = fight.active === null ? undefined : fight.places[fight.active]
  if (!place || fight.active === null) return
  lift(fight, effect)
  fight.order.splice(fight.order.indexOf(fight.active), 0, effect)
  fight.places[effect] = { count: place.count, modifier: place.modifier, passed: fight.round }
}
