import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { serveSeats } from '../hosts/seats/server'
import { launch } from './app'
import { scratchFolder } from './scratch'

const BUILT = {
  'index.html': '<script src="./assets/console-1.js">',
  'seat.html': '<script src="./assets/seat-1.js">',
  'players.html': '<script src="./assets/players-1.js">',
  'assets/console-1.js': 'import "./shared-1.js"',
  'assets/players-1.js': 'import "./shared-1.js"',
  'assets/seat-1.js': 'import "./shared-1.js"',
  'assets/shared-1.js': 'shared',
}

/** Manaboard with a host that can serve seats. Rates are measured by `clock.ms`, which only a test moves. */
export function launchWithSeats(home = scratchFolder()) {
  const [pageDir, clock] = [scratchFolder(), { ms: 0 }]
  mkdirSync(join(pageDir, 'assets'))
  for (const [path, text] of Object.entries(BUILT)) writeFileSync(join(pageDir, path), text)
  const app = launch(home, {
    serveSeats: (service, address, port) =>
      serveSeats({ service, pageDir, now: () => clock.ms }, address, port),
  })
  const seats = async () => (await app.ask('seats')).seats
  return {
    ...app,
    clock,
    pageDir,
    seats,
    seat: async (name) => (await seats()).seats.find((one) => one.name.startsWith(name)),
    open: (keepOpen = false) => app.ask('openSeats', { address: '127.0.0.1', keepOpen }),
    run: (command) => app.ask('command', { command }),
    revision: async () => (await app.ask('state')).snapshot.revision,
  }
}

/** The sample party, with its seats open. */
export async function seated(keepOpen = false) {
  const app = launchWithSeats()
  await app.ask('openSample', { system: 'mana' })
  await app.open(keepOpen)
  const [first, second] = (await app.seats()).seats
  return { ...app, first, second }
}

/** The next launch, on the same campaign. `whileClosed` is given a Manaboard that has no seats. */
export async function restarted(app, whileClosed?) {
  const path = app.api.file()
  app.api.close()
  const other = launch(app.home)
  other.api.open(path)
  await whileClosed?.({ ...other, run: (command) => other.ask('command', { command }) })
  other.api.close()
  const again = launchWithSeats(app.home)
  again.api.open(path)
  await again.api.resumeSeats()
  return again
}

export async function send(url, { body = undefined, ...options } = {}) {
  const method = body === undefined ? 'GET' : 'POST'
  const asked = request(url, { method, agent: false, ...options })
  const [response] = await once(asked.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response')
  const bytes = await buffer(response)
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() }
}

export const post = async (url, body) => JSON.parse((await send(url, { body })).text)

export const propose = ({ url }, key, proposal = { kind: 'activity', activity: 'sleep' }) =>
  post(`${url}propose`, { key: key.padEnd(8, '_'), proposal })

/** A phone's stream, once its first view has come. */
export async function watch({ url }) {
  const [response] = await once(request(`${url}view`, { agent: false }).end(), 'response')
  const phone = { pushes: [], gone: false, closed: false, hangUp: () => response.destroy() }
  let unread = ''
  response.setEncoding('utf8').on('data', (text) => {
    const events = (unread + text).split('\n\n')
    unread = events.pop()
    for (const event of events) {
      if (event.startsWith('data: ')) phone.pushes.push(JSON.parse(event.slice('data: '.length)))
      if (event.startsWith('event: gone')) phone.gone = true
    }
  })
  response.on('error', () => {}).on('close', () => (phone.closed = true))
  onTestFinished(phone.hangUp)
  await vi.waitUntil(() => phone.pushes.length > 0, { timeout: 10_000, interval: 5 })
  return phone
}

/** From Node's own list of a process's handles, whoever opened them. */
export const listeningIn = (handles) =>
  handles
    .filter(
      ({ type, localEndpoint, remoteEndpoint }) => /tcp|udp/.test(type) && localEndpoint && !remoteEndpoint,
    )
    .map(({ localEndpoint: { ip4, ip6, port } }) => `${ip4 ?? ip6}:${port}`)
