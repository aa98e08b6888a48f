import { makeDuration } from '../../base/duration'
import { total } from '../../base/explained'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { describe } from '../../engine/describe'
import { ruleFor, type Entry, type GameEvent } from '../../engine/events'
import { stamp } from '../../world/clock/dates'
import { castsIn } from '../log/casts'
import { daysMarkdown } from './log'
import { markdown, markdownTable } from './markup'

function castingTable(events: GameEvent[]): string {
  const rows = [...Map.groupBy(castsIn(events), ({ who }) => who.id).values()].map((own) => [
    own.at(-1)?.who.name ?? '',
    String(own.length),
    String(own.filter(({ worked }) => !worked).length),
    [...new Set(own.map(({ spell, level }) => spell ?? `level ${level}`))].join('; '),
  ])
  return rows.length > 0
    ? `\n${markdownTable({ head: ['Caster', 'Casts', 'Failed', 'Spells'], rows })}\n`
    : ''
}

/** A foe's fall is too common to tell, and the foe may have been hidden. */
const isOfAFoe = (event: GameEvent): boolean => event.type === 'status' && event.foe === true

/** What has happened since the start of play was marked. What was undone did not happen. */
export function recapMarkdown(campaign: Campaign, entries: Iterable<Entry>): string {
  const { calendar, clock } = campaign
  const events = [...Iterator.from(entries).flatMap((entry) => (entry.undone ? [] : entry.events))]
  const from = events[0]?.at ?? clock
  const fights = events.flatMap((event) =>
    event.type === 'fightEnded' && event.rounds > 0 ? [event.rounds] : [],
  )
  const span = `From ${stamp(calendar, from)} to ${stamp(calendar, clock)}${clock > from ? `: ${makeDuration(clock - from)}` : ''}.`
  const fought =
    fights.length > 0 ? ` ${count(fights.length, 'fight')}, of ${count(total(fights), 'round')} in all.` : ''
  const lines = events
    .filter((event) => ruleFor(event).memorable && !isOfAFoe(event))
    .flatMap((event) => describe([event]))
    .map(({ at, text }) => ({ at, words: markdown(text) }))
  return `# ${markdown(campaign.title)}: a recap\n\n${markdown(span + fought)}\n${castingTable(events)}${daysMarkdown(campaign, lines)}`
}
