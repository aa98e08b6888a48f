import { press, pressNextTurn, timesAt, withPages } from '../key-to-paint'
import { interleave } from '../sampling'
import { serveBarePage } from '../servers'
import { serveFight } from './paint'

const PLACES = {
  palette: {
    opens: 'Control+k',
    box: '[aria-label="Quick entry"]',
    lines: ['il fireb on goblin 1-4', 'brann damage 2d6+3', '+2h', 'add orc x3', 'hold person', 'wren sleep'],
  },
  bestiary: {
    opens: 'o',
    box: '[aria-label="Bestiary"] [data-search]',
    lines: ['owlbear', 'red dragon', 'skeleton', 'giant', 'wihgt'],
  },
}

/** Each call types the next letter. The box is emptied, untimed, between lines. */
async function typist(page, { opens, box, lines }) {
  await page.keyboard.press(opens)
  await page.focus(box)
  const strokes = lines.flatMap((line) => [...line].map((key, place) => ({ key, place })))
  let typed = 0
  return async () => {
    const { key, place } = strokes[typed++ % strokes.length]
    if (place === 0) await page.fill(box, '')
    return press(page, key, box)
  }
}

export async function typing(bench) {
  const serve = () => serveFight(bench, 8, 28)
  const serves = { bare: () => serveBarePage(bench), palette: serve, bestiary: serve }
  const samples = await withPages(serves, async (open) => {
    const bare = await open('bare')
    return interleave(bench.samples(300), {
      bare: () => pressNextTurn(bare),
      palette: await typist(await open('palette'), PLACES.palette),
      bestiary: await typist(await open('bestiary'), PLACES.bestiary),
    })
  })
  const [p50, p95] = [timesAt(samples, 50), timesAt(samples, 95)]
  return {
    rows: Object.keys(PLACES).map((place) => ({
      what: `A keystroke in the ${place}, to paint (p95)`,
      against: 'the bare page’s press',
      goal: 1.5,
      small: [p95[place], p95.bare],
    })),
    note: `The median keystroke takes ${p50.palette.toFixed(1)} ms in the palette and ${p50.bestiary.toFixed(1)} ms in the bestiary, and the bare page’s press ${p50.bare.toFixed(1)} ms.`,
  }
}
