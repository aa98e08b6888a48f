// These run the built program, so build first. `npm test` does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { launch } from '../../testing/app'
import { listeningIn } from '../../testing/seats'

const CLI = resolve(import.meta.dirname, '../../../../out/main/cli.js')
const REPORTER = `data:text/javascript,process.report.excludeNetwork = true;
  process.once('message', () => process.send(process.report.getReport().libuv, () => process.exit()))`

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
