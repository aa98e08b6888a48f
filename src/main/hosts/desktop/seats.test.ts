// This runs the built main and preload, so build first. `npm test` does.
import { expect, test } from 'vitest'
import { scratchFolder } from '../../testing/scratch'
import { listeningIn, send, watch } from '../../testing/seats'
import { launchBuiltShell } from './testing/built-shell'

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

  await launchBuiltShell(home)
  await expect.poll(listening, { timeout: 10_000 }).toEqual([new URL(seat.url).host])
  expect((await watch(seat)).pushes[0].view.name).toBe(seat.name)
})
