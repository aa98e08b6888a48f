import type { Dice } from '../base/dice'
import type { Id } from '../base/fields'
import { LIMITS } from '../base/limits'
import { refuse, type Refusal } from '../base/refusal'
import type { Campaign } from '../engine/campaign'
import type { GameEvent, Happening } from '../engine/events'
import type { Draws, Turn } from './draws'
import type { MagicSystems } from './system'

/** Everything a command works with. `campaign` is a draft, thrown away if the command halts. */
export interface Table {
  campaign: Campaign
  draws: Draws
  systems: MagicSystems
  events: GameEvent[]
  anyway: boolean
  /** For an act that is played again: the turn that it is still to reach. */
  goal?: Turn
  /** The campaign as the act found it. */
  before: Campaign
  /** How each character stood when last reconciled in this act. */
  standings: Map<Id, Standing>
}

/** What follows from a character's other data, and has consequences when it changes. */
export interface Standing {
  status: 'ok' | 'unconscious' | 'dead'
  reserveMax: number
  /** What worn items and drain add to the scores, all told. */
  lasting: string
}

/** `campaign` is a draft of `before`. */
export function openTable(before: Campaign, campaign: Campaign, systems: MagicSystems, draws: Draws): Table {
  return { before, campaign, systems, draws, events: [], anyway: false, standings: new Map() }
}

export function tell(table: Table, happening: Happening): void {
  table.events.push({ ...happening, at: table.campaign.clock })
}

/** For the act itself, when its words are known only after all that it caused has been told. */
export function tellFirst(table: Table, happening: Happening): void {
  table.events.unshift({ ...happening, at: table.campaign.clock })
}

export const newId = ({ campaign, draws }: Table, kind: string): Id => draws.newId(campaign, kind)

/** The dice to throw for one purpose and one creature. */
export const diceFor = ({ draws }: Table, purpose: string, who: Id): Dice => draws.diceFor(purpose, who)

/** The first objection that stands. With `anyway` none does, and the log says what was overruled. */
export function upheld(
  table: Table,
  objections: readonly (Refusal | false | undefined)[],
): Refusal | undefined {
  for (const objection of objections) {
    if (!objection) continue
    if (!objection.liftable || !table.anyway) return objection
    tell(table, { type: 'overruled', objection: objection.message })
  }
  return undefined
}

/** Refuses a collection that has outgrown its limit. */
export function crowded(things: object, what: string): Refusal | undefined {
  const most = LIMITS.listLength
  // `Object.keys` would ask a draft about each key in turn.
  return Reflect.ownKeys(things).length > most
    ? refuse('limit', `A campaign holds at most ${most} ${what}.`)
    : undefined
}
