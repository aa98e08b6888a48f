import type { Id } from '../campaign/fields'
import type { Grid } from '../exports/markup'
import { castsIn } from '../log/casts'
import type { Entry, GameEvent } from '../log/events'
import type { Person } from '../log/person'
import { POINT } from '../mana/model'
import { DAY } from '../time/units'
import { percent } from '../words'
import type { Chart, Point } from './chart'

const MOST_POINTS = 600

/** What the log says of how the rules have played. */
export interface Report {
  charts: Chart[]
  tables: (Grid & { title: string })[]
}

interface Casts {
  casts: number
  failed: number
  expected: number
}

interface Caster extends Casts {
  name: string
  conLost: number
  wasted: number
  passedOut: number
  mana: Point[]
  endurance: Point[]
}

const noCasts = (): Casts => ({ casts: 0, failed: 0, expected: 0 })

/** A long history keeps the lowest and highest point of each stretch, so that no dip is smoothed away. */
function thinned(points: Point[]): Point[] {
  const stretch = Math.ceil((2 * points.length) / MOST_POINTS)
  if (points.length <= MOST_POINTS) return points
  return [...Map.groupBy(points, (_, index) => Math.floor(index / stretch)).values()].flatMap((some) => {
    const byHeight = some.toSorted((a, b) => a[1] - b[1])
    return some.filter((point) => point === byHeight[0] || point === byHeight.at(-1))
  })
}

function follow(event: GameEvent, events: GameEvent[], casterOf: (who: Person) => Caster): void {
  const mark = (line: Point[], at: number, value: number): unknown => line.push([at / DAY + 1, value])
  if (event.type === 'recovered')
    for (const { who, before, after, waste } of event.pools) {
      const caster = casterOf(who)
      const filled = events.find((other) => other.type === 'full' && other.who.id === who.id)
      caster.wasted += waste / POINT
      mark(caster.mana, event.at, before / POINT)
      if (filled) mark(caster.mana, filled.at, after / POINT)
      mark(caster.mana, event.until, after / POINT)
    }
  if ('manaLeft' in event) mark(casterOf(event.who).mana, event.at, event.manaLeft)
  if (event.type === 'manaSet') mark(casterOf(event.who).mana, event.at, event.after)
  if (event.type === 'conDamaged') casterOf(event.who).conLost += event.amount
  if (event.type === 'rested')
    for (const { who, after, until } of event.mages) mark(casterOf(who).endurance, until, after)
  if (event.type !== 'tired') return
  mark(casterOf(event.who).endurance, event.at, event.endurance + 1)
  mark(casterOf(event.who).endurance, event.at, event.endurance)
  casterOf(event.who).passedOut += Number(!event.stayedUp)
}

function overTime(casters: Caster[], of: 'mana' | 'endurance', y: string): Chart[] {
  const series = casters
    .filter((caster) => caster[of].length > 0)
    .map((caster) => ({ name: caster.name, points: thinned(caster[of]) }))
  return series.length > 0
    ? [
        {
          title: `${y} over time`,
          note: 'At each entry of the log.',
          x: 'Game time',
          y,
          overTime: true,
          series,
        },
      ]
    : []
}

const castCells = ({ casts, failed, expected }: Casts): string[] => [
  String(casts),
  String(failed),
  expected.toFixed(1),
]

function casterTable(casters: Caster[]): Report['tables'][number] {
  const columns: [head: string, cell: (caster: Caster) => number][] = []
  if (casters.some(({ mana }) => mana.length > 0))
    columns.push(
      ['Con lost', ({ conLost }) => conLost],
      ['Mana wasted at a full pool', ({ wasted }) => Math.floor(wasted)],
    )
  if (casters.some(({ endurance }) => endurance.length > 0))
    columns.push(['Passed out', ({ passedOut }) => passedOut])
  return {
    title: 'By caster',
    head: ['Caster', 'Casts', 'Failed', 'Expected to fail', ...columns.map(([head]) => head)],
    rows: casters.map((caster) => [
      caster.name,
      ...castCells(caster),
      ...columns.map(([, cell]) => String(cell(caster))),
    ]),
  }
}

/** What was undone did not happen. Expected failures add up each cast's own chance, as it stood before the roll. */
export function playtestReport(entries: Iterable<Entry>): Report {
  const casters = new Map<Id, Caster>()
  const levels = new Map<number, Casts>()
  function casterOf({ id, name }: Person): Caster {
    const caster = casters.get(id) ?? {
      ...noCasts(),
      name,
      conLost: 0,
      wasted: 0,
      passedOut: 0,
      mana: [],
      endurance: [],
    }
    casters.set(id, caster)
    return Object.assign(caster, { name })
  }

  for (const { events } of Iterator.from(entries).filter(({ undone }) => !undone)) {
    for (const event of events) follow(event, events, casterOf)
    for (const { who, level, worked, chance } of castsIn(events)) {
      levels.set(level, levels.get(level) ?? noCasts())
      for (const tally of [casterOf(who), levels.get(level) ?? noCasts()])
        Object.assign(tally, {
          casts: tally.casts + 1,
          failed: tally.failed + Number(!worked),
          expected: tally.expected + 1 - chance,
        })
    }
  }

  const all = [...casters.values()]
  const byLevel = [...levels].sort(([a], [b]) => a - b)
  const rate = (name: string, of: 'failed' | 'expected'): Chart['series'][number] => ({
    name,
    points: byLevel.map(([level, tally]) => [level, tally[of] / tally.casts]),
  })
  const failures: Chart = {
    title: 'Failures by level',
    note: 'With few casts, expect the two to differ.',
    x: 'Effective level',
    y: 'Share of casts',
    isChance: true,
    series: [rate('Failed', 'failed'), rate('Expected', 'expected')],
  }
  const levelTable = {
    title: 'By level',
    head: ['Level', 'Casts', 'Failed', 'Expected to fail', 'Failure rate', 'Expected rate'],
    rows: byLevel.map(([level, tally]) => [
      String(level),
      ...castCells(tally),
      percent(tally.failed / tally.casts),
      percent(tally.expected / tally.casts),
    ]),
  }
  return {
    charts: [
      ...overTime(all, 'mana', 'Mana'),
      ...overTime(all, 'endurance', 'Endurance'),
      ...(byLevel.length > 0 ? [failures] : []),
    ],
    tables: [casterTable(all), levelTable].filter(({ rows }) => rows.length > 0),
  }
}
