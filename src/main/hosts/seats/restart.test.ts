import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Desk } from '../../desk/desk'
import { scratchFolder } from '../../testing/scratch'
import { propose, restarted, seated, watch } from '../../testing/seats'

const waitingIn = async (app) => (await app.seats()).waiting
const shownOn = async (seat) => (await watch(seat)).pushes[0].proposed
const folderOf = (app) => join(app.home, 'proposals')
const filesOf = (app) => readdirSync(folderOf(app)).map((name) => join(folderOf(app), name))

async function takeOldest(app) {
  const [{ key }] = await waitingIn(app)
  return app.ask('takeProposal', { key })
}

test('proposals wait again after a restart, in their order, and a second try proposes once', async () => {
  const app = await seated(true)
  await propose(app.second, 'earlier')
  await propose(app.first, 'later')
  expect(readFileSync(app.api.file()).includes('earlier')).toBe(false)
  if (process.platform !== 'win32') expect(statSync(filesOf(app)[0]).mode & 0o777).toBe(0o600)
  const again = await restarted(app)
  expect(await propose(app.second, 'earlier')).toEqual({ kind: 'proposed' })
  expect(await waitingIn(again)).toMatchObject([{ who: app.second.who }, { who: app.first.who }])
  expect(await takeOldest(again)).toMatchObject({ kind: 'done' })
})

test('one that was overtaken in between is refused, and waits through the next restart too', async () => {
  const app = await seated(true)
  await propose(app.first, 'bolt', { kind: 'cast', spell: 'Magic Missile', targets: [app.second.name] })
  const again = await restarted(app, (other) => other.run({ type: 'removeCharacter', who: app.second.who }))
  expect(await takeOldest(again)).toMatchObject({ code: 'unseen' })
  expect(await waitingIn(await restarted(again))).toHaveLength(1)
})

test('what was taken or declined stays so, though the phone sends it again', async () => {
  const app = await seated(true)
  for (const key of ['taken', 'declined']) await propose(app.first, key)
  await takeOldest(app)
  await app.ask('declineProposal', { key: (await waitingIn(app))[0].key })
  const again = await restarted(app)
  expect(await shownOn(app.first)).toMatchObject([{ state: 'taken' }, { state: 'declined' }])
  await again.ask('undo')
  for (const key of ['taken', 'declined']) await propose(app.first, key)
  expect(await waitingIn(again)).toEqual([])
  expect(await shownOn(app.first)).toMatchObject([{ state: 'undone' }, { state: 'declined' }])
})

test('one that was being taken at a crash does not wait again, and its player is told', async () => {
  const [app, atCrash] = [await seated(true), scratchFolder()]
  await propose(app.first, 'nap')
  const { commit } = Desk.prototype
  const spy = vi.spyOn(Desk.prototype, 'commit').mockImplementationOnce(function (decide) {
    cpSync(folderOf(app), atCrash, { recursive: true })
    return commit.call(this, decide)
  })
  onTestFinished(() => spy.mockRestore())
  await takeOldest(app)
  const again = await restarted(app, () => cpSync(atCrash, folderOf(app), { recursive: true }))
  await propose(app.first, 'nap')
  expect(await waitingIn(again)).toEqual([])
  expect(await shownOn(app.first)).toMatchObject([
    { state: 'unsure', lines: [expect.stringMatching(/stopped/)] },
  ])
})

test('an undone character’s proposal does not pass to the next bearer of its id', async () => {
  const app = await seated(true)
  await app.run({ type: 'addCharacter', sheet: { name: 'Pip' } })
  const pip = await app.seat('Pip')
  expect(await propose(pip, 'nap')).toEqual({ kind: 'proposed' })
  const again = await restarted(app, async (other) => {
    await other.ask('undo')
    await other.run({ type: 'addCharacter', sheet: { name: 'Lich' } })
  })
  expect((await again.seat('Lich')).who).toBe(pip.who)
  expect([await waitingIn(again), filesOf(app)]).toEqual([[], []])
})

test('a second try, or one too many, writes nothing', async () => {
  const app = await seated()
  for (const key of 'abcde') await propose(app.first, key)
  rmSync(filesOf(app)[0])
  for (const key of 'af') await propose(app.first, key)
  expect(filesOf(app)).toEqual([])
})

test('play goes on where proposals cannot be written down', async () => {
  const app = await seated()
  writeFileSync(folderOf(app), '')
  await propose(app.first, 'nap')
  expect(await takeOldest(app)).toMatchObject({ kind: 'done' })
})

const rewritten = (change) => (path) => writeFileSync(path, change(readFileSync(path, 'utf8')))

test.each([
  ['emptied', rewritten(() => '')],
  ['cut short', rewritten((text) => text.slice(0, 60))],
  ['of another shape', rewritten(() => '{"held":[null],"used":7}')],
  ['of a kind that is unknown', rewritten((text) => text.replace('"activity"', '"dance"'))],
  ['about an entry that the log never had', rewritten((text) => text.replace(/"id":\d+/, '"id":-1.5e300'))],
  [
    'a folder',
    (path) => {
      rmSync(path)
      mkdirSync(join(path, 'inner'), { recursive: true })
    },
  ],
])('a seat whose file of proposals is %s still opens, proposes and is heard', async (_, spoil) => {
  const app = await seated(true)
  await propose(app.first, 'nap')
  await takeOldest(app)
  const again = await restarted(app, () => spoil(filesOf(app)[0]))
  await propose(app.first, 'march', { kind: 'activity', activity: 'heavy' })
  expect(await takeOldest(again)).toMatchObject({ kind: 'done' })
  expect((await shownOn(app.first)).at(-1)).toMatchObject({ state: 'taken' })
})

test('a correction of earlier play leaves a result as it was told, if it comes out the same', async () => {
  const app = await seated(true)
  const { entry } = await app.run({ type: 'damage', who: [app.second.who], amount: 1 })
  await propose(app.first, 'nap')
  await takeOldest(app)
  const again = await restarted(app)
  const correction = { how: 'strike', entry: entry.id }
  const { newDice, revision } = await again.ask('previewCorrection', { correction })
  expect(await again.ask('correct', { correction, newDice, revision })).toMatchObject({ kind: 'done' })
  expect(await shownOn(app.first)).toMatchObject([{ lines: [expect.stringMatching(/^Your activity is/)] }])
})
