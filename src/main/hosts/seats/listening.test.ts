// These run the built program, so build first. `npm test` does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { launch } from '../../testing/app'
import { scratchFolder } from '../../testing/scratch'
import { send, watch } from '../../testing/seats'
import { launchBuiltShell } from '../desktop/testing/built-shell'

const CLI = resolve(import.meta.dirname, '../../../../out/main/cli.js')
const REPORTER = `data:text/javascript,process.report.excludeNetwork = true;
  process.once('message', () => process.send(process.report.getReport().libuv, () => process.exit()))`

/** From Node's own list of a process's handles, whoever opened them. */
const listeningIn = (handles) =>
  handles
    .filter(
      ({ type, localEndpoint, remoteEndpoint }) => /tcp|udp/.test(type) && localEndpoint && !remoteEndpoint,
    )
    .map(({ localEndpoint: { ip4, ip6, port } }) => `${ip4 ?? ip6}:${port}`)

async function startBrowserHost(...flags) {
  const { api, ask, home } = launch()
  await ask('openSample', { system: 'mana' })
  api.close()
  const child = spawn(process.execPath, ['--import', REPORTER, CLI, '--browser', '--no-open', ...flags], {
    env: { ...process.env, MANABOARD_HOME: home },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  onTestFinished(() => void child.kill())
  const said = text(child.stderr)
  const [url] = await once(child.stdout, 'data')
  child.send('report')
  const [handles] = await once(child, 'message')
  return { console: new URL(String(url)).host, listening: listeningIn(handles), said: await said }
}

test('with the seats closed, nothing listens but the console, on loopback', async () => {
  const host = await startBrowserHost()
  expect(host.listening).toEqual([host.console])
  expect(host.console).toMatch(/^127\.0\.0\.1:/)
})

test('--seats opens one more port, at that address, and prints each seat', async () => {
  const host = await startBrowserHost('--seats', '127.0.0.1')
  const [, seats] = /^Ilsa[^:]*: http:\/\/(127\.0\.0\.1:\d+)\/[0-9a-f]{32}\/$/m.exec(host.said)
  expect(host.listening.toSorted()).toEqual([host.console, seats].toSorted())
})

test('the desktop shell listens only once the seats are opened, and again at launch if they are kept open', async () => {
  process.report.excludeNetwork = true
  const listening = () => listeningIn(process.report.getReport().libuv)
  const home = scratchFolder()
  const first = await launchBuiltShell(home)
  await first.ask({ type: 'openSample', system: 'mana' })
  expect(listening()).toEqual([])

  const { seats } = await first.ask({ type: 'openSeats', address: '127.0.0.1', keepOpen: true })
  const [seat] = seats.seats
  expect(listening()).toEqual([new URL(seat.url).host])
  expect((await send(seat.url)).text).toContain('your seat')
  first.app.emit('will-quit')
  await expect.poll(listening).toEqual([])

  const second = await launchBuiltShell(home)
  await expect.poll(() => second.pushes.at(-1), { timeout: 10_000 }).toMatchObject({ seats: { open: true } })
  expect((await watch(seat)).pushes[0].view.name).toBe(seat.name)
})
