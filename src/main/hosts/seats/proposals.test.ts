import { expect, test } from 'vitest'
import { propose, seated, watch } from '../../testing/seats'

const waitingIn = async (app) => (await app.seats()).waiting
const statesOn = (phone) => expect.poll(() => phone.pushes.at(-1).proposed.map(({ state }) => state))

test('a double tap proposes once, the GM takes it once, and the phone follows undo and redo', async () => {
  const app = await seated()
  const [phone, neighbour, revision] = [await watch(app.first), await watch(app.second), await app.revision()]
  await Promise.all([propose(app.first, 'nap'), propose(app.first, 'nap')])
  await statesOn(phone).toEqual(['waiting'])
  const { waiting } = app.pushes.at(-1).seats
  expect(waiting).toMatchObject([{ who: app.first.who, name: app.first.name, words: 'Activity: Sleep' }])
  expect(await app.revision()).toBe(revision)

  const [{ key }] = waiting
  expect(await app.ask('takeProposal', { key })).toMatchObject({ kind: 'done' })
  expect(await app.ask('takeProposal', { key })).toMatchObject({ code: 'settled' })
  expect(await propose(app.first, 'nap')).toEqual({ kind: 'proposed' })
  expect([await app.revision(), await waitingIn(app)]).toEqual([revision + 1, []])
  await statesOn(phone).toEqual(['taken'])
  await app.ask('undo')
  await statesOn(phone).toEqual(['undone'])
  await app.ask('redo')
  await statesOn(phone).toEqual(['taken'])
  expect(neighbour.pushes.flatMap(({ proposed }) => proposed)).toEqual([])
})

test('one that the game has overtaken is refused and waits, to be edited or declined', async () => {
  const app = await seated()
  const phone = await watch(app.first)
  const proposal = { kind: 'cast', spell: 'Magic Missile', targets: [app.second.name] }
  for (const key of ['one', 'two'])
    expect(await propose(app.first, key, proposal)).toEqual({ kind: 'proposed' })
  await app.run({ type: 'removeCharacter', who: app.second.who })
  const [one, two] = await waitingIn(app)
  expect(await app.ask('takeProposal', { key: one.key })).toMatchObject({ kind: 'refusal' })
  await app.ask('takeProposal', { key: one.key, command: { type: 'advance', seconds: 6 } })
  await app.ask('declineProposal', { key: two.key })
  await statesOn(phone).toEqual(['taken', 'declined'])
})

test('a phone hears of the one that was settled last, however long ago it was sent', async () => {
  const app = await seated()
  await propose(app.first, 'earliest')
  for (const key of 'abcde') {
    await propose(app.first, key)
    await app.ask('declineProposal', { key: (await waitingIn(app))[1].key })
  }
  await app.ask('takeProposal', { key: (await waitingIn(app))[0].key })
  expect((await watch(app.first)).pushes[0].proposed.at(-1)).toMatchObject({
    key: 'earliest',
    state: 'taken',
  })
})

test('a seat has five waiting at most, which holds no other seat back', async () => {
  const { first, second } = await seated()
  for (const key of 'abcde') expect(await propose(first, key)).toEqual({ kind: 'proposed' })
  expect(await propose(first, 'f')).toMatchObject({ code: 'limit' })
  expect(await propose(second, 'a')).toEqual({ kind: 'proposed' })
})

test.each([{ anyway: true }, { bonus: 5 }, { total: 30 }, { who: 'c2' }])(
  '%o cannot ride along',
  async (extra) => {
    const { first } = await seated()
    expect(await propose(first, 'a', { kind: 'cast', spell: 'Shield', ...extra })).toMatchObject({
      code: 'invalid',
    })
  },
)

test('a run of acts makes one view, after the GM’s replies, and the console sees who is connected', async () => {
  const app = await seated()
  const phone = await watch(app.first)
  await app.hour()
  await app.hour()
  await expect.poll(() => phone.pushes.map(({ view }) => view.time.slice(0, 5))).toEqual(['08:00', '10:00'])
  const told = () => app.pushes.findLast(({ type }) => type === 'seats').seats.seats
  expect(told().slice(0, 2)).toMatchObject([{ connected: true }, { connected: false, lastContact: null }])
  phone.hangUp()
  await expect.poll(() => told()[0]).toMatchObject({ connected: false, lastContact: expect.any(Number) })
})
