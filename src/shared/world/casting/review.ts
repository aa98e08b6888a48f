import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import type { GameEvent } from '../../engine/events'
import { person } from '../../kernel/event'
import type { Question, TargetResult } from '../../kernel/question'
import { conditionWords, hitPointsOf } from '../creatures/body'
import { leadingOutcome, whatOf } from './amounts'
import { dispelWords, verdictDetails } from './events'
import type { Verdict } from './verdicts'
import type { Landing, Working } from './working'

/** A spell's result, shown before it lands so that the GM can change any of it. */

function detailsFor(who: Id, event: GameEvent): string[] {
  if (event.type === 'spared' && event.who.id === who) return [event.why]
  if (event.type === 'verdict' && event.who.id === who) return verdictDetails(event)
  if (event.type === 'dispelCheck' && event.who.id === who) return [dispelWords(event)]
  if ((event.type === 'damaged' || event.type === 'healed') && event.who.id === who) return event.notes ?? []
  return []
}

function targetResult(verdict: Verdict, before: number | null, events: readonly GameEvent[]): TargetResult {
  const { creature, missed, resistance, save } = verdict
  const hp = hitPointsOf(creature)
  return {
    who: person(creature),
    ...(verdict.spared !== undefined && { spared: true }),
    ...withoutBlanks({ missed, resisted: resistance?.held, saved: save?.held }),
    details: [...new Set(events.flatMap((event) => detailsFor(creature.id, event)))],
    hp: hp && before !== null ? { before, after: hp.current, max: hp.max.value } : null,
    conditions: conditionWords(creature),
  }
}

/** Nothing is asked of a spell that leaves the GM nothing to change. `before` is each target's hit points. */
export function askToReview(
  working: Working,
  verdicts: readonly Verdict[],
  before: readonly (number | null)[],
  events: readonly GameEvent[],
  { marks }: Landing,
): Question | undefined {
  const [rolled] = events.flatMap((event) => (event.type === 'spellAmount' && event.leading ? [event] : []))
  const targets = verdicts.map((verdict, at) => targetResult(verdict, before[at] ?? null, events))
  const isOpen = targets.some(({ missed, resisted, saved }) => (missed ?? resisted ?? saved) !== undefined)
  const owed = working.d20 ? undefined : leadingOutcome(verdicts.flatMap(({ outcomes }) => outcomes))
  const amount = rolled ? { words: rolled.words, value: rolled.value } : owed && { words: whatOf(owed) }
  if (!isOpen && !marks && !(amount && targets.length > 0)) return undefined
  const notes = events.flatMap((event) => (event.type === 'leftToGm' ? [event.words] : []))
  const missed = targets.filter((target) => target.missed).map(({ who }) => who.id)
  return {
    kind: 'question',
    code: 'result',
    title: working.spell.name,
    message: `${working.spell.name} works.`,
    choices: [{ label: 'Land it', answer: { review: false, missed } }],
    result: { amount, targets, notes },
  }
}
