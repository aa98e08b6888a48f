import type { Chart, Grid } from '../../base/chart'
import type { Id } from '../../base/fields'
import { percent } from '../../base/words'
import type { Entry, GameEvent } from '../../engine/events'
import { SYSTEMS } from '../../engine/systems'
import type { CastRecord, Person } from '../../kernel/event'
import { castsIn } from '../log/casts'
import { whatStands } from '../log/standing'
import { ReserveLines } from './reserve-lines'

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
  /** By the head of each column. */
  tallied: Map<string, number>
}

const noCasts = (): Casts => ({ casts: 0, failed: 0, expected: 0 })

const TALLIES = Object.values(SYSTEMS).flatMap(({ lab }) => lab?.tallies ?? [])

function tallyCosts(event: GameEvent, casterOf: (who: Person) => Caster): void {
  for (const { head, of } of TALLIES)
    for (const [who, amount] of of(event)) {
      const { tallied } = casterOf(who)
      tallied.set(head, (tallied.get(head) ?? 0) + amount)
    }
}

const castCells = ({ casts, failed, expected }: Casts): string[] => [
  String(casts),
  String(failed),
  expected.toFixed(1),
]

function casterTable(casters: Caster[], reserves: (string | undefined)[]): Report['tables'][number] {
  const heads = TALLIES.filter(({ reserve }) => reserves.includes(reserve)).map(({ head }) => head)
  return {
    title: 'By caster',
    head: ['Caster', 'Casts', 'Failed', 'Expected to fail', ...heads],
    rows: casters.map((caster) => [
      caster.name,
      ...castCells(caster),
      ...heads.map((head) => String(Math.floor(caster.tallied.get(head) ?? 0))),
    ]),
  }
}

type ByLevel = [level: number, casts: Casts][]

function failureChart(byLevel: ByLevel): Chart {
  const rate = (name: string, of: 'failed' | 'expected'): Chart['series'][number] => ({
    name,
    points: byLevel.map(([level, tally]) => [level, tally[of] / tally.casts]),
  })
  return {
    title: 'Failures by level',
    note: 'With few casts, expect the two to differ.',
    x: 'Level of the cast',
    y: 'Share of casts',
    isChance: true,
    series: [rate('Failed', 'failed'), rate('Expected', 'expected')],
  }
}

const levelTable = (byLevel: ByLevel): Report['tables'][number] => ({
  title: 'By level',
  head: ['Level', 'Casts', 'Failed', 'Expected to fail', 'Failure rate', 'Expected rate'],
  rows: byLevel.map(([level, tally]) => [
    String(level),
    ...castCells(tally),
    percent(tally.failed / tally.casts),
    percent(tally.expected / tally.casts),
  ]),
})

/** Expected failures add up each cast's own chance, as it stood before the roll. */
function tallyCast(tally: Casts, { worked, chance }: CastRecord): void {
  tally.casts += 1
  if (!worked) tally.failed += 1
  tally.expected += 1 - chance
}

export function playtestReport(entries: Iterable<Entry>): Report {
  const casters = new Map<Id, Caster>()
  const levels = new Map<number, Casts>()
  const lines = new ReserveLines()

  /** Each goes by their latest name. */
  function casterOf({ id, name }: Person): Caster {
    const caster = casters.get(id) ?? { ...noCasts(), name, tallied: new Map<string, number>() }
    caster.name = name
    casters.set(id, caster)
    return caster
  }

  for (const { events } of whatStands(entries)) {
    lines.follow(events)
    for (const event of events) {
      tallyCosts(event, casterOf)
      if (event.type === 'edited' && casters.has(event.who.id)) casterOf(event.who)
    }
    for (const cast of castsIn(events)) {
      const ofLevel = levels.get(cast.level) ?? noCasts()
      levels.set(cast.level, ofLevel)
      tallyCast(ofLevel, cast)
      tallyCast(casterOf(cast.who), cast)
    }
  }

  const reserves = [...casters.keys()].map((who) => lines.reserveOf(who))
  const byLevel = [...levels].sort(([a], [b]) => a - b)
  const tables = [casterTable([...casters.values()], reserves), levelTable(byLevel)]
  return {
    charts: [...lines.charts(), ...(byLevel.length > 0 ? [failureChart(byLevel)] : [])],
    tables: tables.filter(({ rows }) => rows.length > 0),
  }
}
