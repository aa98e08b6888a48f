import type { Chart } from '../../base/chart'
import type { Campaign } from '../../engine/campaign'
import type { Entry } from '../../engine/events'
import { stamp } from '../../world/clock/dates'
import { strokeOf } from '../lab/chart'
import { playtestReport } from '../lab/report'
import { html, htmlPage, htmlTable, type Markup } from './markup'

/** Draws a chart as SVG. That takes a DOM, which the rules do without. */
export type Draw = (chart: Chart) => Markup

const legend = ({ series }: Chart): Markup[] =>
  series.map((one, index) => {
    const { colour, dashes } = strokeOf(one, index)
    const line = html`<path d="M0 3h30" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dashes}" />`
    return html`<span class="key"><svg viewBox="0 0 30 6">${line}</svg> ${one.name}</span>`
  })

export function reportHtml(campaign: Campaign, entries: Iterable<Entry>, draw: Draw): string {
  const { charts, tables } = playtestReport(entries)
  const cards = [
    ...charts.map(
      (chart) =>
        html`<section class="wide">
          <h2>${chart.title}</h2>
          <p class="soft">${chart.note}</p>
          ${draw(chart)}
          <p>${legend(chart)}</p>
        </section>`,
    ),
    ...tables.map(
      (table) =>
        html`<section class="wide">
          <h2>${table.title}</h2>
          ${htmlTable(table)}
        </section>`,
    ),
  ]
  const subtitle = `A playtest report, to ${stamp(campaign.calendar, campaign.clock)}.`
  return htmlPage(
    campaign.title,
    subtitle,
    cards.length > 0 ? cards : [html`<p>Nothing has been played yet.</p>`],
  )
}
