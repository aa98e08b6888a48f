import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { launch } from '../../testing/app'
import { scratchFolder } from '../../testing/scratch'
import { post, propose, restarted, seated, send, watch } from '../../testing/seats'

const tokenOf = ({ url }) => new URL(url).pathname.slice(1, -1)
const statusOf = async ({ url }) => (await send(url)).status
const welcome = (app, name) => app.run({ type: 'addCharacter', sheet: { name } })

test('each token shows its own character, and is kept privately at home, never in the campaign', async () => {
  const { first, second, home, api } = await seated()
  for (const seat of [first, second]) {
    expect((await watch(seat)).pushes[0].view.name).toBe(seat.name)
    expect(tokenOf(seat)).toMatch(/^[0-9a-f]{32}$/)
    expect(readFileSync(api.file()).includes(tokenOf(seat))).toBe(false)
  }
  if (process.platform !== 'win32') expect(statSync(join(home, 'seats.json')).mode & 0o777).toBe(0o600)
})

test('no token, or a wrong one, gets 403 and the one sentence that a revoked one gets', async () => {
  const app = await seated()
  const { origin } = new URL(app.first.url)
  await app.ask('revokeSeat', { who: app.first.who })
  const { text } = await send(app.first.url)
  expect(text).toContain('<main>This code no longer works, so ask the GM for a new one.</main>')
  for (const start of ['', '/mistyped', `/${'0'.repeat(32)}`, `/${tokenOf(app.first)}`])
    for (const path of ['/', '/view', '/odds', '/propose', '/api', '/assets/seat-1.js'])
      for (const body of [undefined, {}])
        expect(await send(origin + start + path, { body })).toMatchObject({ status: 403, text })
})

test('a revoked seat is told so, loses its proposals and gets a new code', async () => {
  const app = await seated()
  const [phone, neighbour] = [await watch(app.first), await watch(app.second)]
  await propose(app.first, 'nap')
  const { seats } = await app.ask('revokeSeat', { who: app.first.who })
  expect(seats.waiting).toEqual([])
  expect([await statusOf(app.first), await statusOf(seats.seats[0])]).toEqual([403, 200])
  await vi.waitUntil(() => phone.gone && phone.closed)
  expect(neighbour.closed).toBe(false)
})

test('a token gives nothing while another campaign is open, and works again afterwards', async () => {
  const app = await seated()
  const [path, phone] = [app.api.file(), await watch(app.first)]
  await propose(app.first, 'nap')
  await app.ask('openSample', { system: 'mana' })
  await expect.poll(() => phone.pushes.at(-1)).toEqual({ view: null, proposed: [] })
  expect(await propose(app.first, 'other')).toMatchObject({ code: 'noCampaign' })
  expect(await post(`${app.first.url}odds`, { spell: 'Fireball' })).toMatchObject({ code: 'noCampaign' })
  expect((await app.seats()).waiting).toEqual([])
  app.api.open(path)
  await expect
    .poll(() => phone.pushes.at(-1))
    .toMatchObject({ view: { name: app.first.name }, proposed: [{}] })
})

test('an undone character’s token does not pass to the next bearer of its id', async () => {
  const app = await seated()
  await welcome(app, 'Pip')
  const pip = await app.seat('Pip')
  await app.ask('undo')
  await welcome(app, 'Pip')
  expect((await app.seat('Pip')).who).toBe(pip.who)
  expect(await statusOf(pip)).toBe(403)
})

test('nor does that of one who had left the party, if it happened while the seats were closed', async () => {
  const app = await seated()
  await welcome(app, 'Pip')
  const pip = await app.seat('Pip')
  await app.run({ type: 'editCharacter', who: pip.who, sheet: { inParty: false } })
  expect(await app.seat('Pip')).toBeUndefined()
  await app.ask('closeSeats')
  await app.ask('undo')
  await app.ask('undo')
  await welcome(app, 'Lich')
  await app.open()
  expect((await app.seat('Lich')).who).toBe(pip.who)
  expect(await statusOf(pip)).toBe(403)
})

test('nor does it if that happened while Manaboard was closed, though the other codes still work', async () => {
  const app = await seated(true)
  await welcome(app, 'Pip')
  const pip = await app.seat('Pip')
  const again = await restarted(app, async (other) => {
    await other.ask('undo')
    await welcome(other, 'Lich')
  })
  expect((await again.seat('Lich')).who).toBe(pip.who)
  expect([await statusOf(pip), await statusOf(app.first)]).toEqual([403, 200])
})

test('a token survives a correction that plays its character’s arrival again', async () => {
  const app = await seated()
  const { entry } = await app.hour()
  await welcome(app, 'Pip')
  const pip = await app.seat('Pip')
  const correction = { how: 'strike', entry: entry.id }
  const { newDice, revision } = await app.ask('previewCorrection', { correction })
  expect(await app.ask('correct', { correction, newDice, revision })).toMatchObject({ kind: 'done' })
  expect((await watch(pip)).pushes[0].view.name).toBe('Pip')
})

test('the seats are closed at the next launch unless kept open, and keep their codes', async () => {
  const app = await seated()
  const again = await restarted(app)
  expect(await again.seats()).toMatchObject({ open: false, address: '127.0.0.1', seats: [] })
  await expect(send(app.first.url)).rejects.toThrow('ECONNREFUSED')
  expect((await again.open(true)).seats.seats[0].url).toBe(app.first.url)
  await again.ask('closeSeats')
  await expect(send(app.first.url)).rejects.toThrow('ECONNREFUSED')
  expect(await (await restarted(again)).seats()).toMatchObject({ open: false })
})

test('nothing is asked to listen at a wildcard, a name or another machine’s address', async () => {
  const serveSeats = vi.fn()
  const { ask } = launch(scratchFolder(), { serveSeats })
  for (const address of ['0.0.0.0', '::', '', 'localhost', '203.0.113.9'])
    expect(await ask('openSeats', { address })).toMatchObject({ code: 'address' })
  expect(serveSeats).not.toHaveBeenCalled()
})
