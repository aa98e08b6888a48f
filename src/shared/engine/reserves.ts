import type { Id } from '../base/fields'
import { person, type EventRules, type Person } from '../kernel/event'
import type { Campaign } from './campaign'
import type { GameEvent } from './events'
import { systemOf } from './systems'

function changeOf(before: Campaign, after: Campaign, id: Id): ReserveChange[] {
  const [was, is] = [before, after].map((campaign) => {
    const character = campaign.characters[id]
    return character && systemOf(character).reserve(campaign, character)
  })
  const character = after.characters[id] ?? before.characters[id]
  const reserve = is ?? was
  if (!character || !reserve || was?.current === is?.current) return []
  return [
    {
      who: person(character),
      reserve: reserve.name,
      before: was?.current ?? null,
      after: is?.current ?? null,
    },
  ]
}

/** The record that the report's lines are drawn from. It compares two states, so that no command can forget it. */
export function recordReserves(before: Campaign, after: Campaign): GameEvent[] {
  const areRulesNew = before.rules !== after.rules
  if (!areRulesNew && before.characters === after.characters) return []
  const changes = [...new Set([...after.roster, ...before.roster])]
    .filter((id) => areRulesNew || before.characters[id] !== after.characters[id])
    .flatMap((id) => changeOf(before, after, id))
  return changes.length > 0 ? [{ type: 'reserves', since: before.clock, changes, at: after.clock }] : []
}

/** What one act did to someone's mana or Endurance, in whole points. Null where they had or have none. */
export interface ReserveChange {
  who: Person
  reserve: string
  before: number | null
  after: number | null
}

/** It closes an act, which began at `since`. */
export interface ReserveEvent {
  type: 'reserves'
  since: number
  changes: ReserveChange[]
}

export const reserveEvents: EventRules<ReserveEvent> = {
  reserves: { kind: null, background: true, words: () => null },
}
