import { parseHTML } from 'linkedom'
import type { Draw } from '@shared/features/exports/report'
import { plotChart } from '@shared/features/lab/plot'

/** Draws with a stand-in DOM, so that a report is the same from the page and from the command line. */
export const drawChart: Draw = (chart) => ({
  markup: plotChart(chart, { document: parseHTML('<html></html>').document, width: 900 }).outerHTML,
})
