import { once } from 'node:events'
import { renameSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { networkInterfaces } from 'node:os'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { launchWithSeats, seated, send } from '../../testing/seats'

vi.mock('node:os', async (actual) => ({ ...(await actual()), networkInterfaces: vi.fn() }))

const joinNetwork = () =>
  vi.mocked(networkInterfaces).mockReturnValue({ lo: [{ family: 'IPv4', address: '127.0.0.1' }] })
const leaveNetwork = () => vi.mocked(networkInterfaces).mockReturnValue({})

afterEach(() => void vi.useRealTimers())

/** Manaboard as it was left with the seats kept open, and a way to launch it again. */
async function keptOpen() {
  joinNetwork()
  const app = await seated(true)
  const path = app.api.file()
  app.api.close()
  async function relaunch() {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    const again = launchWithSeats(app.home)
    again.api.open(path)
    await again.api.resumeSeats()
    return again
  }
  return { url: new URL(app.first.url), relaunch }
}

test('if another program has the remembered port, the same tokens are served at a new one', async () => {
  const { url, relaunch } = await keptOpen()
  const other = createServer()
  onTestFinished(() => void other.close())
  await once(other.listen(Number(url.port), '127.0.0.1'), 'listening')
  const moved = new URL((await (await relaunch()).seats()).seats[0].url)
  expect([moved.port === url.port, moved.pathname]).toEqual([false, url.pathname])
  expect((await send(moved)).status).toBe(200)
})

test('an address that is missing at launch is waited for, and the console is told when it goes again', async () => {
  const { url, relaunch } = await keptOpen()
  leaveNetwork()
  const app = await relaunch()
  const told = () => expect.poll(() => app.pushes.findLast(({ type }) => type === 'seats').seats)
  await told().toMatchObject({ open: false, addressGone: true })
  joinNetwork()
  await vi.advanceTimersByTimeAsync(5000)
  await told().toMatchObject({ open: true, addressGone: false })
  expect((await send(url)).status).toBe(200)
  leaveNetwork()
  await vi.advanceTimersByTimeAsync(5000)
  await told().toMatchObject({ open: true, addressGone: true })
})

test('a system that will not list its addresses leaves Manaboard running, with the seats closed', async () => {
  const { relaunch } = await keptOpen()
  vi.mocked(networkInterfaces).mockImplementation(() => {
    throw new Error('uv_interface_addresses returned Unknown system error')
  })
  expect(await (await relaunch()).seats()).toMatchObject({ open: false, addresses: [] })
})

test('a page that could not be read is read again for the next phone', async () => {
  joinNetwork()
  const { first, pageDir } = await seated()
  const complaint = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => complaint.mockRestore())
  renameSync(pageDir, `${pageDir}-away`)
  await expect(send(first.url)).rejects.toThrow()
  renameSync(`${pageDir}-away`, pageDir)
  expect((await send(first.url)).status).toBe(200)
})

test('streams that were asked for on one connection all end with it', async () => {
  joinNetwork()
  const app = await seated()
  const { port, host, pathname } = new URL(app.first.url)
  const socket = connect(Number(port), '127.0.0.1')
  socket.write(`GET ${pathname}view HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(3))
  await once(socket, 'data')
  socket.destroy()
  await expect.poll(() => app.seat(app.first.name)).toMatchObject({ connected: false })
})
