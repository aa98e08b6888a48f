import type { Id } from '../../base/fields'
import { byName } from '../../base/names'
import type { GameEvent } from '../../engine/events'
import type { Status } from '../../world/creatures/body'
import type { Side } from '../../world/creatures/model'
import { DEEDS, type Ranked } from '../../world/fights/events'

export interface Fighter {
  id: Id
  name: string
  side: Side
  /** Whether the players saw them at any time. Undefined where the log is too old to say. */
  met: boolean | undefined
  status: Status
  fell: boolean
  rose: boolean
  left: boolean
}

export interface FoughtFight {
  at: number
  /** The prepared encounter that it was. */
  title?: string
  rounds: number
  over: boolean
  fighters: Fighter[]
  events: GameEvent[]
}

type IsOfParty = (id: Id) => boolean

/** The events of each fight. One may have begun before these events did, and the last may still be running. */
function spansOf(events: readonly GameEvent[]): GameEvent[][] {
  const spans: GameEvent[][] = []
  let start: number | undefined
  for (const [index, event] of events.entries()) {
    if (event.type === 'fightStarted') start = index
    if (event.type !== 'fightEnded' || event.rounds === 0) continue
    spans.push(events.slice(start, index + 1))
    start = undefined
  }
  return start === undefined ? spans : [...spans, events.slice(start)]
}

function arrival({ id, name, side, hidden }: Ranked, isOfParty: IsOfParty): Fighter {
  return {
    id,
    name,
    side: side ?? (isOfParty(id) ? 'party' : 'foe'),
    met: isOfParty(id) || (side && !hidden),
    status: 'ok',
    fell: false,
    rose: false,
    left: false,
  }
}

function followDeed(fighter: Fighter, did: string): void {
  if (did.startsWith(DEEDS.revealed)) fighter.met = true
  if (did.startsWith(DEEDS.revealedAs)) fighter.name = did.slice(DEEDS.revealedAs.length)
  if (did === DEEDS.left) fighter.left = true
  if (did === DEEDS.befriended) fighter.side = 'ally'
  if (did === DEEDS.turnedFoe) fighter.side = 'foe'
}

function followStatus(fighter: Fighter, status: Status): void {
  fighter.rose ||= fighter.fell && status === 'ok'
  fighter.fell ||= status !== 'ok'
  fighter.status = status
}

function fightersIn(events: readonly GameEvent[], isOfParty: IsOfParty): Fighter[] {
  const fighters = new Map<Id, Fighter>()
  for (const event of events) {
    if (event.type === 'fightStarted' || event.type === 'enlisted')
      for (const one of event.order) {
        const known = fighters.get(one.id)
        fighters.set(one.id, known ? { ...known, left: false } : arrival(one, isOfParty))
      }
    if (!('who' in event)) continue
    // A member of the party can come in by being given an initiative, which lists nobody.
    if (!fighters.has(event.who.id) && isOfParty(event.who.id))
      fighters.set(event.who.id, arrival({ ...event.who, count: null }, isOfParty))
    const fighter = fighters.get(event.who.id)
    if (fighter && event.type === 'combatant') followDeed(fighter, event.did)
    if (fighter && event.type === 'status') followStatus(fighter, event.status)
  }
  return [...fighters.values()].sort(byName)
}

function roundOf(event: GameEvent): number[] {
  if (event.type === 'fightEnded') return [event.rounds]
  return event.type === 'turn' ? [event.round] : []
}

export const fightsIn = (all: readonly GameEvent[], isOfParty: IsOfParty): FoughtFight[] =>
  spansOf(all).map((events) => ({
    at: events[0]?.at ?? 0,
    title: events.find((event) => event.type === 'fightStarted')?.encounter,
    rounds: events.flatMap(roundOf).at(-1) ?? 1,
    over: events.at(-1)?.type === 'fightEnded',
    fighters: fightersIn(events, isOfParty),
    events,
  }))
