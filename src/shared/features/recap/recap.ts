import type { Grid } from '../../base/chart'
import { makeDuration } from '../../base/duration'
import { total } from '../../base/explained'
import type { Id } from '../../base/fields'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { describe } from '../../engine/describe'
import { ruleFor, type Entry, type GameEvent } from '../../engine/events'
import type { CastRecord, Person } from '../../kernel/event'
import { stamp } from '../../world/clock/dates'
import { castsIn } from '../log/casts'
import { whatStands } from '../log/standing'
import { fightWords } from './fight-words'
import { fightsIn, type FoughtFight } from './fights'
import { givesAway } from './secrets'

export interface RecapLine {
  at: number
  text: string
  /** Only a fight has any. */
  details: string[]
}

/** It is for the players to hear, so it has the party's doings, and of the foes only what they saw. */
export interface Recap {
  summary: string
  casting: Grid
  lines: RecapLine[]
  /** How many lines were left out for a word of a hidden foe's name. For the GM alone. */
  withheld: number
}

function castingGrid(casts: CastRecord[]): Grid {
  const rows = [...Map.groupBy(casts, ({ who }) => who.id).values()].map((own) => [
    own.at(-1)?.who.name ?? '',
    String(own.length),
    String(own.filter(({ worked }) => !worked).length),
    [...new Set(own.map(({ spell, level }) => spell ?? `level ${level}`))].join('; '),
  ])
  return { head: ['Caster', 'Casts', 'Failed', 'Spells'], rows }
}

/** With any who fought in it, and have since left. */
function partyOf({ characters }: Campaign, events: readonly GameEvent[]): Set<Id> {
  const fought = events.flatMap((event) => (event.type === 'fightStarted' ? event.order : []))
  const members = [
    ...Object.values(characters).filter(({ inParty }) => inParty),
    ...fought.filter(({ side }) => side === 'party'),
  ]
  return new Set(members.map(({ id }) => id))
}

/** Whom an event is about. Of an item, that is whoever gets it. */
function subjectOf(event: GameEvent): Person | null {
  if (event.type === 'itemAdded' || event.type === 'itemGiven') return event.to
  return 'who' in event ? event.who : null
}

function summaryOf(
  { calendar, clock }: Campaign,
  events: readonly GameEvent[],
  fights: FoughtFight[],
): string {
  const from = events[0]?.at ?? clock
  const length = clock > from ? `: ${makeDuration(clock - from)}` : ''
  const rounds = total(fights.map((fight) => fight.rounds))
  const fought = rounds > 0 ? ` ${count(fights.length, 'fight')}, of ${count(rounds, 'round')} in all.` : ''
  return `From ${stamp(calendar, from)} to ${stamp(calendar, clock)}${length}.${fought}`
}

export function recapOf(campaign: Campaign, entries: Iterable<Entry>): Recap {
  const events = [...whatStands(entries).flatMap((entry) => entry.events)]
  const party = partyOf(campaign, events)
  const fights = fightsIn(events, (id) => party.has(id))
  const isSecret = givesAway(
    events,
    fights.flatMap(({ fighters }) => fighters),
  )
  const openedBy = new Map(fights.map((fight) => [fight.events[0], fight]))
  const toldWithAFight = new Set(
    fights.flatMap((fight) => fight.events.filter((event) => ruleFor(event).kind === 'harm')),
  )

  function fightLines(event: GameEvent): RecapLine[] {
    const fight = openedBy.get(event)
    if (!fight) return []
    const title = fight.title && !isSecret(fight.title) ? fight.title : undefined
    return [{ at: fight.at, ...fightWords({ ...fight, title }) }]
  }

  function otherLines(event: GameEvent): (RecapLine & { secret?: boolean })[] {
    const subject = subjectOf(event)
    if (!ruleFor(event).memorable || toldWithAFight.has(event) || (subject && !party.has(subject.id)))
      return []
    return describe([event]).map(({ at, text }) => ({
      at,
      text,
      details: [],
      ...(!subject && isSecret(text) && { secret: true }),
    }))
  }

  const all = events.flatMap((event) => [...fightLines(event), ...otherLines(event)])
  const lines = all.filter((line) => !('secret' in line))
  return {
    summary: summaryOf(campaign, events, fights),
    casting: castingGrid(castsIn(events).filter(({ who }) => party.has(who.id))),
    lines,
    withheld: all.length - lines.length,
  }
}
