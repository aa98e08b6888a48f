import { beforeEach, expect, test, vi } from 'vitest'
import { useConnection } from './connection'
import { fakeMain, snapshotAt } from './testing/fake-main'

let main
let connection
beforeEach(() => {
  main = fakeMain()
  connection = useConnection()
})

function commit(revision, title) {
  const patches = [{ op: 'replace', path: ['title'], value: title }]
  main.push({ type: 'commit', revision, undo: title, redo: null, how: 'done', patches })
}

const state = (snapshot) => ({ kind: 'state', snapshot, trouble: null })
const shown = () => [connection.snapshot.revision, connection.snapshot.campaign.title]

test('the next commit is patched in, with no request', async () => {
  commit(2, 'Second')
  expect(shown()).toEqual([2, 'Second'])
  expect(await main.asked()).toEqual([])
})

test('what does not hang on the turn is left alone by a bare turn, and by nothing else', () => {
  const change = (revision, path, value) =>
    main.push({ type: 'commit', revision, how: 'done', patches: [{ op: 'replace', path, value }] })
  const before = connection.betweenTurns
  change(2, ['fight', 'active'], 'c1')
  expect(connection.betweenTurns).toBe(before)
  change(3, ['fight', 'round'], 2)
  expect(connection.betweenTurns.fight).toMatchObject({ active: 'c1', round: 2 })
})

test('after a gap, nothing is patched and the whole campaign is read again', async () => {
  commit(3, 'Third')
  expect(shown()).toEqual([1, 'As of 1'])
  expect(await main.asked()).toMatchObject([{ type: 'state' }])
  await main.reply(state(snapshotAt(3)))
  expect(shown()).toEqual([3, 'As of 3'])
})

test('an old commit is neither patched in nor announced', async () => {
  commit(2, 'Second')
  const heard = vi.fn()
  connection.onCommit(heard)
  commit(2, 'Again')
  commit(1, 'Older')
  expect(shown()).toEqual([2, 'Second'])
  expect(heard).not.toHaveBeenCalled()
  expect(await main.asked()).toEqual([])
})

test('a reply that a commit has overtaken is dropped', async () => {
  main.setContact(true)
  commit(2, 'Second')
  await main.reply(state(snapshotAt(1)))
  expect(shown()).toEqual([2, 'Second'])
})

test('a reply that is still ahead of the commits is taken', async () => {
  main.setContact(true)
  commit(2, 'Second')
  await main.reply(state(snapshotAt(3)))
  expect(shown()).toEqual([3, 'As of 3'])
})

test('a reply about one campaign never replaces another that was opened meanwhile', async () => {
  main.setContact(true)
  main.push({ type: 'snapshot', snapshot: snapshotAt(2, 'aerie') })
  await main.reply(state(snapshotAt(9)))
  expect(connection.snapshot.file).toBe('aerie')
})

test('a request that does not get through is a refusal', async () => {
  const reply = connection.ask('undo', {})
  await main.fail()
  expect(await reply).toMatchObject({ kind: 'refusal', code: 'noContact' })
})
