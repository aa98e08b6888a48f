import { makeFaces } from '../base/fudge-dice'
import { count } from '../base/words'
import type { Sentence } from '../kernel/event'
import { ruleFor, type GameEvent, type Happening } from './events'

export type LogLine = Sentence & { at: number; type?: Happening['type'] }

/** At how many moments like events, such as one person's healing at each dawn, are told in full. */
const MOST_ALIKE = 3

function linesOf(events: readonly GameEvent[]): LogLine[] {
  const likeness = (event: GameEvent): unknown =>
    'who' in event && !ruleFor(event).distinct ? `${event.type} ${event.who.id}` : event
  // Those of one moment, such as the checks of one dispel, are no repetition.
  const recurs = (run: GameEvent[]): boolean => new Set(run.map(({ at }) => at)).size > MOST_ALIKE
  const runs = new Map([...Map.groupBy(events, likeness)].filter(([, run]) => recurs(run)))
  return events.flatMap((event): LogLine[] => {
    const run = runs.get(likeness(event))
    const folded = run !== undefined
    const sentence = folded && event !== run.at(-1) ? null : ruleFor(event).words(event)
    if (!sentence) return []
    const text = folded ? `${sentence.text} (The last of ${count(run.length, 'time')}.)` : sentence.text
    return [{ ...sentence, text, at: event.at, type: event.type }]
  })
}

export function describe(events: readonly GameEvent[]): LogLine[] {
  const { sums = [], lines = [] } = Object.groupBy(linesOf(events), ({ sumsUp }) =>
    sumsUp ? 'sums' : 'lines',
  )
  const act = Math.max(
    0,
    lines.findIndex((line) => line.act),
  )
  return lines.toSpliced(act + 1, 0, ...sums.map((sum) => ({ ...sum, at: lines[act]?.at ?? sum.at })))
}

/** A few words for "Undo …". */
export function actOf(all: readonly LogLine[]): string {
  // Regeneration and acid come with a turn, and are told before it.
  const isOfTurn = ({ type }: LogLine): boolean => type === 'healed' || type === 'damaged'
  const lines = all.at(-1)?.type === 'turn' ? all.filter((line) => !isOfTurn(line)) : all
  const acts = lines.flatMap((line) => line.act ?? [])
  // One act done to several people words itself alike for each.
  const alike = lines.filter(({ act, type }) => act && type === lines.find((line) => line.act)?.type).length
  if (alike > 1) return `${acts[0] ?? ''}, and ${alike - 1} more`
  return acts[0] ?? lines[0]?.text.replace(/\.$/, '') ?? 'the last change'
}

export function plainText({ text, detail, faces }: Sentence): string {
  return detail ? `${text} (${faces ? `[${makeFaces(faces)}] ` : ''}${detail})` : text
}
