import { escape } from 'html-escaper'
import type { Grid } from '../../base/chart'

/** HTML that is safe to put in more HTML. */
export interface Markup {
  markup: string
}

type Piece = Markup | string | number | Piece[]

function render(piece: Piece): string {
  if (Array.isArray(piece)) return piece.map(render).join('')
  return typeof piece === 'object' ? piece.markup : escape(String(piece))
}

/** Everything put in is text, unless it came from here. */
export const html = (parts: TemplateStringsArray, ...pieces: Piece[]): Markup => ({
  markup: String.raw({ raw: parts }, ...pieces.map(render)),
})

export const htmlTable = ({ head, rows }: Grid): Markup =>
  html`<table>
    <thead>
      <tr>
        ${head.map((cell) => html`<th>${cell}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`

const STYLE: Markup = {
  markup: `
body { color: #261f2e; font: 10.5pt/1.35 system-ui, sans-serif; margin: 1.5rem auto; max-width: 62rem; padding: 0 1rem }
h1, h2, h3 { font-family: Georgia, serif; margin: 0 }
p, ul { margin: .3rem 0 }
ul { padding-left: 1.1rem }
main { display: grid; gap: .8rem; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); margin-top: 1rem }
section { border: 1px solid #8d826b; border-radius: 8px; break-inside: avoid; overflow-wrap: anywhere; padding: .7rem .9rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin-top: .5rem; width: 100% }
th, td { border-top: 1px solid #d8cdb4; overflow-wrap: normal; padding: .1rem .3rem; text-align: right }
svg { height: auto; width: 100% }
.key { display: inline-block; margin-right: .8rem }
.key svg { width: 30px }
.wide { grid-column: 1 / -1 }
.soft, th { color: #5c5367; font-size: 9pt; font-weight: 500 }
.leaf h2 { font-size: 22pt }
.leaf h3 { border-bottom: 1px solid #8d826b; color: #7a5308; font-size: 11.5pt; margin-top: .9rem }
dl { display: grid; gap: .2rem .8rem; grid-template-columns: max-content 1fr; margin: .4rem 0 }
dt { font-weight: 600 }
dd { margin: 0 }
.abreast { display: grid; gap: 0 1.5rem; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)) }
.abreast thead th { border: 0 }
.abreast table { font-size: 9pt; line-height: 1.2 }
.fine dl { font-size: 7.5pt; line-height: 1.25 }
.running { display: none; float: right }
@media print {
  body { margin: 0; padding: 0 }
  body:has(.leaf) > :not(main) { display: none }
  main:has(.leaf), .running { display: block; margin: 0 }
  .leaf { border: 0; padding: 0 }
  .leaf + .leaf { break-before: page }
}`,
}

/** A page that needs no other file, and runs no script. */
export const htmlPage = (title: string, subtitle: string, cards: Markup[]): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
        ${{ markup: `<style>${STYLE.markup}</style>` }}
      </head>
      <body>
        <h1>${title}</h1>
        <p class="soft">${subtitle}</p>
        <main>${cards}</main>
      </body>
    </html>`.markup

/** Text that Markdown will show as it is, on one line. */
export const markdown = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
    .replace(/^(\d*)([-+.)=])(?=\s|$|\2)/, '$1\\$2')
    .replace(/\s*\n\s*/g, ' ')

export function markdownTable({ head, rows }: Grid): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`
  return [head.map(markdown), head.map(() => '---'), ...rows.map((row) => row.map(markdown))]
    .map(line)
    .join('\n')
}
