/** What a player's page tells of the days just gone. */
import { total } from '../../base/explained'
import type { Campaign, Character } from '../../engine/campaign'
import type { Entry, GameEvent } from '../../engine/events'
import { systemOf } from '../../engine/systems'
import type { Listing } from '../../kernel/system'
import { ABILITIES } from '../../world/creatures/abilities'
import { mendingWords } from '../../world/health/recovery'
import { whatStands } from '../log/standing'

export interface Lately {
  /** Undefined if no day has been passed and no start of play marked: the whole campaign counts. */
  since?: number
  events: GameEvent[]
}

/** What shows that play went on between two passes. */
const PLAY: GameEvent['type'][] = ['playBegan', 'planBegun', 'advanced', 'fightStarted']

/**
 * What stands since the last downtime began or, if there has been none, since play was last marked.
 * Passes with no play between them are one downtime.
 */
export function lately(entries: Iterable<Entry>): Lately {
  let found: Lately = { events: [] }
  let passed = false
  let inDowntime = false
  for (const event of whatStands(entries).flatMap(({ events }) => events)) {
    const isPass = event.type === 'planBegun' && event.kind === 'pass'
    passed ||= isPass
    const startsDowntime = isPass && !inDowntime
    const startsPlay = event.type === 'playBegan' && !passed
    if (startsDowntime || startsPlay) found = { since: event.at, events: [] }
    else if ('who' in event) found.events.push(event)
    if (PLAY.includes(event.type)) inDowntime = isPass
  }
  return found
}

function healing(events: readonly GameEvent[]): string[] {
  const dawns = events.filter((event) => event.type === 'mended')
  const cures = events.filter((event) => event.type === 'healed')
  const mended = {
    con: total(dawns.map(({ con }) => con)),
    abilities: Object.fromEntries(
      ABILITIES.map((one) => [one, total(dawns.map(({ abilities }) => abilities?.[one] ?? 0))]),
    ),
    hp: total([...dawns.map(({ hp }) => hp), ...cures.map(({ amount }) => amount)]),
  }
  return [mendingWords(mended)].filter(Boolean)
}

export function changesTo(campaign: Campaign, character: Character, { events }: Lately): Listing[] {
  const own = events.filter((event) => 'who' in event && event.who.id === character.id)
  return [['Healed', healing(own)], ...(systemOf(character).changes?.(campaign, own) ?? [])]
}
