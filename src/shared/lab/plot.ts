import * as Plot from '@observablehq/plot'
import { strokeOf, valueWords, type Chart } from './chart'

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
    marginBottom: 38,
    marginTop: 26,
    style: { fontSize: '12px', fontFamily: 'inherit' },
    x: {
      label: chart.x,
      labelArrow: 'none',
      ...(chart.overTime
        ? { ticks: 6 }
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
