import { dequal } from 'dequal'
import type { Chart, Grid, Series } from '../../base/chart'
import { makeTime } from '../../base/time-of-day'
import { DAY } from '../../base/units'
import { figure, percent } from '../../base/words'
import { dayIndex } from '../../world/clock/dates'

/** Adds to each chart the lines that the draft would move. */
export function besideDraft(charts: Chart[], drafted: Chart[]): Chart[] {
  return charts.map((chart, index) => {
    const moved = chart.series.flatMap(({ name, points }, draftOf): Series[] => {
      const other = drafted[index]?.series.find((one) => one.name === name)
      return other && !dequal(other.points, points)
        ? [{ name: `${name}: the draft`, points: other.points, draftOf }]
        : []
    })
    return { ...chart, series: [...chart.series, ...moved] }
  })
}

export const valueWords = ({ isChance }: Chart, value: number): string =>
  isChance ? percent(value) : figure(Math.round(value * 10) / 10)

export function xWords({ overTime }: Chart, x: number): string {
  const clock = Math.round((x - 1) * DAY)
  return overTime ? `Day ${dayIndex(clock) + 1}${clock % DAY === 0 ? '' : `, ${makeTime(clock)}`}` : String(x)
}

/** The same figures as a table. */
export function gridOf(chart: Chart): Grid {
  const xs = [...new Set(chart.series.flatMap(({ points }) => points.map(([x]) => x)))].sort((a, b) => a - b)
  const columns = chart.series.map(({ points }) => new Map(points))
  const cell = (value: number | undefined): string => (value === undefined ? '' : valueWords(chart, value))
  return {
    head: [chart.x, ...chart.series.map(({ name }) => name)],
    rows: xs.map((x) => [xWords(chart, x), ...columns.map((column) => cell(column.get(x)))]),
  }
}

const COLOURS = ['#3f8fe0', '#c4861a', '#e0604f', '#2f9e7c', '#a070dc', '#d45fa2', '#7f9422', '#8a84a0']
const DASHES = ['none', '9 3', '9 3 2 3', '14 4', '5 2', '9 3 2 3 2 3']

/** Dashes tell the lines apart without colour. A draft is dotted, in the colour of what it would replace. */
export function strokeOf({ draftOf }: Series, index: number): { colour: string; dashes: string } {
  const colour = COLOURS[(draftOf ?? index) % COLOURS.length] ?? ''
  return { colour, dashes: draftOf === undefined ? (DASHES[index % DASHES.length] ?? '') : '2 4' }
}
