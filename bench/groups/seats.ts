import assert from 'node:assert/strict'
import { pressNextTurn, timesAt, withPages } from '../key-to-paint'
import { interleave, mapValues } from '../sampling'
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

function pressKeys(bench, party) {
  const serve = () => serveFight(bench, party, 100)
  return withPages({ closed: serve, open: serve }, async (open, servers) => {
    const phones = new AbortController()
    try {
      await connectPhones(servers.open, phones.signal)
      const pages = { closed: await open('closed'), open: await open('open') }
      const contenders = mapValues(pages, (page) => () => pressNextTurn(page))
      const p95 = timesAt(await interleave(bench.samples(300), contenders), 95)
      await assertConnected(servers.open)
      return [p95.open, p95.closed]
    } finally {
      phones.abort()
    }
  })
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
