import * as Plot from '@observablehq/plot'
import type { Chart } from '../../base/chart'
import { range } from '../../base/range'
import { strokeOf, valueWords, xWords } from './chart'

const MINUTES_A_DAY = 24 * 60

/** In days, from a minute up to a thousand. */
const STEPS = [
  ...[1, 10, 60, 180, 360, 720].map((minutes) => minutes / MINUTES_A_DAY),
  ...[1, 2, 7, 30, 100, 365, 1000],
]

/** About four round times, in days. */
function timeTicks(days: number[]): number[] {
  const [first, last] = [Math.min(...days) - 1, Math.max(...days) - 1]
  const quarter = (last - first) / 4
  const step = STEPS.find((one) => one >= quarter) ?? quarter
  const ticks = range(Math.ceil(first / step), Math.floor(last / step)).map((count) => count * step + 1)
  return ticks.length > 0 ? ticks : [first + 1]
}

/** Draws a chart as SVG. The plotting library is large, so this module is loaded only when it is wanted. */
export function plotChart(
  chart: Chart,
  canvas: Pick<Plot.PlotOptions, 'document' | 'width'>,
  tips = false,
): Element {
  const lines = chart.series.map((series, index) => {
    const { colour, dashes } = strokeOf(series, index)
    return Plot.line(series.points, {
      stroke: colour,
      strokeDasharray: dashes,
      strokeWidth: 2.25,
      marker: series.points.length === 1,
    })
  })
  const points = chart.series.flatMap(({ name, points: own }) =>
    own.map(([x, y]) => ({ x, y, words: `${name}: ${valueWords(chart, y)}` })),
  )
  return Plot.plot({
    ...canvas,
    height: 230,
    marginLeft: 46,
    marginRight: 40,
    marginBottom: 38,
    marginTop: 26,
    style: { fontSize: '12px', fontFamily: 'inherit' },
    x: {
      label: chart.x,
      labelArrow: 'none',
      ...(chart.overTime
        ? { ticks: timeTicks(points.map(({ x }) => x)), tickFormat: (x: number) => xWords(chart, x) }
        : {
            tickFormat: 'd',
            ticks: [...new Set(points.map(({ x }) => x))].filter(
              (x, _, all) => all.length < 14 || x % 2 === 0,
            ),
          }),
    },
    y: {
      label: chart.y,
      labelArrow: 'none',
      grid: true,
      zero: true,
      nice: true,
      ticks: 5,
      ...(chart.isChance && { domain: [0, 1], tickFormat: '.0%' }),
    },
    marks: [...lines, tips ? Plot.tip(points, Plot.pointer({ x: 'x', y: 'y', title: 'words' })) : null],
  })
}
