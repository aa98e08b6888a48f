import { Game } from '@shared/testing/game'
import { fileOf } from '../files'
import { press, timesAt, withPages } from '../key-to-paint'
import { partyOf } from '../play'
import { interleave, mapValues } from '../sampling'
import { serveConsole } from '../servers'

const FIRST_POOL = '[aria-label="Party"] > :first-child'

/** Every pool is empty, so the hour changes every row. */
const serveDrained = (bench, size) =>
  serveConsole(fileOf(bench, new Game(partyOf(size, { castersOnly: true })).do('all mana 0').campaign))

async function passAnHour(page) {
  const sample = await press(page, 'h', FIRST_POOL)
  await page.keyboard.down('Control')
  await press(page, 'z', FIRST_POOL)
  await page.keyboard.up('Control')
  return sample
}

export async function casters(bench) {
  const serves = { few: () => serveDrained(bench, 50), many: () => serveDrained(bench, 500) }
  const samples = await withPages(serves, async (open) => {
    const pages = { few: await open('few', FIRST_POOL), many: await open('many', FIRST_POOL) }
    return interleave(
      bench.samples(40),
      mapValues(pages, (page) => () => passAnHour(page)),
    )
  })
  const { few, many } = timesAt(samples, 50)
  return {
    rows: [
      { what: '`+1h`, key to paint, with 500 casters', against: '50 casters', goal: 10, small: [many, few] },
    ],
  }
}
