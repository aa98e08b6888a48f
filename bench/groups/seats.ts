import assert from 'node:assert/strict'
import { launchChromium, openPage, pressNextTurn } from '../key-to-paint'
import { interleave, mapValues, percentile } from '../sampling'
import { serveFight } from './paint'

const PHONES = 8

/** Each phone is a stream that is read and thrown away, as a real one draws on a processor of its own. */
async function connectPhones(server, signal) {
  const { seats } = await server.ask({ type: 'openSeats', address: '127.0.0.1' })
  for (const { url } of seats.seats.slice(0, PHONES)) {
    const { body } = await fetch(new URL('view', url), { signal })
    body.pipeTo(new WritableStream()).catch(() => {})
  }
}

async function assertConnected(server) {
  const { seats } = await server.ask({ type: 'seats' })
  assert.equal(seats.seats.filter(({ connected }) => connected).length, PHONES)
}

async function pressKeys(bench, party) {
  const servers = {}
  const phones = new AbortController()
  const browser = await launchChromium()
  try {
    servers.closed = await serveFight(bench, party, 100)
    servers.open = await serveFight(bench, party, 100)
    await connectPhones(servers.open, phones.signal)
    const contenders = {}
    for (const [name, { url }] of Object.entries(servers)) {
      const page = await openPage(browser, url)
      contenders[name] = () => pressNextTurn(page)
    }
    const samples = await interleave(bench.samples(300), contenders)
    await assertConnected(servers.open)
    const { open, closed } = mapValues(samples, (all) =>
      percentile(
        all.map(({ ms }) => ms),
        95,
      ),
    )
    return [open, closed]
  } finally {
    phones.abort()
    await browser.close()
    for (const server of Object.values(servers)) await server.stop()
  }
}

export async function seats(bench) {
  return {
    rows: [
      {
        what: 'Next turn, key to paint, with eight seats open (p95)',
        against: 'none open',
        goal: 1.2,
        small: await pressKeys(bench, 8),
        large: await pressKeys(bench, 80),
      },
    ],
  }
}
