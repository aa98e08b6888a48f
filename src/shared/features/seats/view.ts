import { roughDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { exactTime } from '../../base/time-of-day'
import type { Campaign, Character } from '../../engine/campaign'
import { systemOf, SYSTEMS } from '../../engine/systems'
import { intendedActivity } from '../../world/activity/activity'
import { ACTIVITIES } from '../../world/activity/model'
import { hitPointsOf, statusOf } from '../../world/creatures/body'
import { areFriends } from '../../world/creatures/model'
import { canAct } from '../../world/fights/turns'
import { harmWords } from '../../world/health/weakening'
import { isRunning } from '../../world/initiative/model'
import { itemsOf, kindOf } from '../../world/items/items'
import { asPlayersKnowIt } from '../players/in-sight'
import { fightersInSight, shownOn } from '../players/view'
import type { SeatGauge, SeatView } from './model'
import { spellsFor } from './spells'
import { seenBy } from './targets'

export function reserveGauge(known: Campaign, character: Character): SeatGauge | null {
  const system = systemOf(character)
  const reserve = system.reserve(known, character)
  const at = reserve && system.fullAt?.(known, character)
  return reserve && { ...reserve, ...(at ? { note: `full in ${roughDuration(at - known.clock)}` } : {}) }
}

export function healthGauge(character: Character): SeatGauge | null {
  const [hp, status] = [hitPointsOf(character), statusOf(character)]
  const note = status === 'ok' ? {} : { note: status }
  return hp && { name: 'hit points', current: hp.current, max: hp.max.value, ...note }
}

/** A character who is hidden from the table still knows their own turn. */
function turnOf(whole: Campaign, known: Campaign, { id }: Character): SeatView['turn'] {
  if (!isRunning(known.fight)) return null
  const active = whole.fight.active === id ? id : known.fight.active
  const line = fightersInSight(known, id)
  const at = line.findIndex((one) => one.id === active)
  const coming = [...line.slice(at + 1), ...line.slice(0, Math.max(0, at))]
  return {
    round: known.fight.round,
    acting: line[at]?.name ?? null,
    mine: active === id,
    next: coming.find((one) => canAct(known, one.id))?.id === id,
  }
}

/** All that one player's phone is sent of the game. Null if there is no such character. */
export function seatView(whole: Campaign, who: Id): SeatView | null {
  const known = asPlayersKnowIt(whole)
  const character = known.characters[who]
  if (!character) return null
  const system = systemOf(character)
  const chosen = intendedActivity(known, character)
  return {
    name: character.name,
    calling: system.calling(character),
    time: exactTime(known.clock),
    castingDice: system.dice,
    initiativeDice: known.rules.table.initiativeDice,
    reserve: reserveGauge(known, character),
    hp: healthGauge(character),
    effects: [...shownOn(known, character, true), ...harmWords(character)],
    items: itemsOf(known, who).map((item) => ({
      name: item.name,
      words: kindOf(SYSTEMS, item).words(item),
      usable: item.kind === 'charged' && item.left > 0,
    })),
    activities: ACTIVITIES.map((activity) => ({
      activity,
      name: system.activityNames[activity],
      chosen: activity === chosen,
    })),
    turn: turnOf(whole, known, character),
    spells: spellsFor(known, character),
    targets: seenBy(known, character).map((one) => ({ name: one.name, friend: areFriends(one, character) })),
  }
}
