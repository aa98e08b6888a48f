import { makeFaces } from '../base/fudge-dice'
import { count } from '../base/words'
import type { Sentence } from '../kernel/event'
import { ruleFor, type GameEvent, type Happening } from './events'

export type LogLine = Sentence & { at: number; type?: Happening['type'] }

/** At how many moments like events, such as one person's healing at each dawn, are told in full. */
const MOST_ALIKE = 3

const withoutEchoes = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter((event, index) => {
    const previous = events[index - 1]
    return !previous || !ruleFor(previous).covers?.(previous, event)
  })

function linesOf(events: readonly GameEvent[]): LogLine[] {
  const likeness = (event: GameEvent): unknown =>
    'who' in event && !ruleFor(event).distinct ? `${event.type} ${event.who.id}` : event
  // Those of one moment, such as the checks of one dispel, are no repetition.
  const recurs = (run: GameEvent[]): boolean => new Set(run.map(({ at }) => at)).size > MOST_ALIKE
  const alike = events.length > MOST_ALIKE ? [...Map.groupBy(events, likeness)] : []
  const runs = new Map(alike.filter(([, run]) => recurs(run)))
  return events.flatMap((event): LogLine[] => {
    const run = runs.get(likeness(event))
    const folded = run !== undefined
    const sentence = folded && event !== run.at(-1) ? null : ruleFor(event).words(event)
    if (!sentence) return []
    const text = folded ? `${sentence.text} (The last of ${count(run.length, 'time')}.)` : sentence.text
    return [{ ...sentence, text, at: event.at, type: event.type }]
  })
}

/** In the order of the events, but for the lines that sum up: those follow the line of the act itself. */
export function describe(events: readonly GameEvent[]): LogLine[] {
  const all = linesOf(withoutEchoes(events))
  const lines = all.filter(({ sumsUp }) => !sumsUp)
  const actLine = lines.find(({ act }) => act) ?? lines[0]
  const sums = all.filter(({ sumsUp }) => sumsUp).map((sum) => ({ ...sum, at: actLine?.at ?? sum.at }))
  return actLine ? lines.toSpliced(lines.indexOf(actLine) + 1, 0, ...sums) : sums
}

/** Regeneration and acid come with a turn, and are told before it, by the same events as the GM's own blows. */
const UPKEEP: LogLine['type'][] = ['healed', 'damaged']

/** A few words for "Undo …". */
export function actOf(all: readonly LogLine[]): string {
  const startsTurn = all.at(-1)?.type === 'turn'
  const lines = startsTurn ? all.filter(({ type }) => !UPKEEP.includes(type)) : all
  const [first, ...others] = lines.filter(({ act }) => act)
  if (!first?.act) return lines[0]?.text.replace(/\.$/, '') ?? 'the last change'

  // One act done to several people has a line for each.
  const alike = others.filter(({ type }) => type === first.type).length
  return alike > 0 ? `${first.act}, and ${alike} more` : first.act
}

export function plainText({ text, detail, faces }: Sentence): string {
  return detail ? `${text} (${faces ? `[${makeFaces(faces)}] ` : ''}${detail})` : text
}
