import type { Chart, Point } from '../../base/chart'
import type { Id } from '../../base/fields'
import { DAY } from '../../base/units'
import { capitalised } from '../../base/words'
import type { GameEvent } from '../../engine/events'
import type { Mark, Person } from '../../kernel/event'
import { marksIn, spanOf } from './marks'

const MOST_POINTS = 600

interface Line {
  name: string
  reserve: string
  /** With the clock as x. */
  points: Point[]
  /** Whether its owner has left, or lost the reserve. */
  ended: boolean
}

/** Adds a point. A level stretch needs only its two ends. */
function extend({ points }: Line, at: number, value: number): void {
  const [earlier, last] = [points.at(-2), points.at(-1)]
  if (last?.[0] === at && last[1] === value) return
  if (last?.[1] === value && earlier?.[1] === value) points.pop()
  points.push([at, value])
}

/** Carries a line on, level, through a time in which nothing changed it. */
function hold(line: Line, until: number): void {
  const last = line.points.at(-1)
  if (last && last[0] < until) extend(line, until, last[1])
}

/** A long history keeps its ends, and the lowest and highest point of each stretch, so that no dip is smoothed away. */
function thinned(points: Point[]): Point[] {
  if (points.length <= MOST_POINTS) return points
  const stretch = Math.ceil((2 * points.length) / MOST_POINTS)
  return [...Map.groupBy(points, (_, index) => Math.floor(index / stretch)).values()].flatMap((some) => {
    const byHeight = some.toSorted((a, b) => a[1] - b[1])
    const kept = [points[0], points.at(-1), byHeight[0], byHeight.at(-1)]
    return some.filter((point) => kept.includes(point))
  })
}

function chartOf(reserve: string, lines: Line[]): Chart {
  const long = lines.some(({ points }) => points.length > MOST_POINTS)
  return {
    title: `${capitalised(reserve)} over time`,
    note: long ? 'The highs and lows of each stretch of the log.' : 'At each entry of the log.',
    x: 'Game time',
    y: capitalised(reserve),
    overTime: true,
    series: lines.map(({ name, points }) => ({
      name,
      points: thinned(points).map(([at, value]): Point => [at / DAY + 1, value]),
    })),
  }
}

/** Everyone's mana or Endurance over time, drawn from the log an entry at a time. */
export class ReserveLines {
  private readonly lines = new Map<Id, Line>()
  private clock = 0

  follow(events: readonly GameEvent[]): void {
    const { from, to } = spanOf(events)
    for (const mark of marksIn(events)) {
      const line = this.lineOf(mark)
      hold(line, from)
      extend(line, mark.at, mark.value)
    }
    for (const event of events) {
      if (event.type === 'edited') this.update(event.who, {})
      if (event.type === 'left') this.update(event.who, { ended: true })
      if (event.type !== 'reserves') continue
      for (const { who, after } of event.changes) this.update(who, { ended: after === null })
    }
    this.clock = Math.max(this.clock, to)
  }

  reserveOf(who: Id): string | undefined {
    return this.lines.get(who)?.reserve
  }

  /** One for each kind of reserve, once any of its lines is more than a dot. */
  charts(): Chart[] {
    for (const line of this.lines.values()) if (!line.ended) hold(line, this.clock)
    return [...Map.groupBy(this.lines.values(), ({ reserve }) => reserve)]
      .filter(([, lines]) => lines.some(({ points }) => points.length > 1))
      .map(([reserve, lines]) => chartOf(reserve, lines))
  }

  private lineOf({ who, reserve }: Mark): Line {
    const line = this.lines.get(who.id) ?? { name: who.name, reserve, points: [], ended: false }
    this.lines.set(who.id, line)
    return Object.assign(line, { name: who.name, reserve })
  }

  private update({ id, name }: Person, change: Partial<Line>): void {
    const line = this.lines.get(id)
    if (line) Object.assign(line, { name, ...change })
  }
}
