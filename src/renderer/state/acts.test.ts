import { beforeEach, expect, test, vi } from 'vitest'
import { objection } from '@shared/base/refusal'
import { useActs } from './acts'
import { useScreen } from './screen'
import { fakeMain, snapshotAt } from './testing/fake-main'

const DONE = { kind: 'done' }
const QUESTION = { kind: 'question', code: 'save', thrown: { check: [4] } }
const DIALOG = {}
const note = (text) => ({ type: 'note', text })

let main
let acts
let screen
beforeEach(() => {
  main = fakeMain()
  acts = useActs()
  screen = useScreen()
})

test('acts go one at a time in the order given, even after one is lost', async () => {
  acts.give(note('first'))
  acts.give({ type: 'undo' })
  acts.give(note('third'))
  expect(await main.asked()).toMatchObject([{ command: note('first') }])
  await main.reply(DONE)
  expect(await main.asked()).toMatchObject([{ type: 'undo' }])
  await main.fail()
  expect(await main.asked()).toMatchObject([{ command: note('third') }])
})

test('two quick keys put their question once, and its dice go back with the answer', async () => {
  acts.give(note('first'))
  acts.give(note('second'))
  await main.reply(QUESTION)
  const { settle } = acts.asking
  await main.reply(QUESTION)
  expect(acts.asking.settle).toBe(settle)

  settle({ save: 17 })
  expect(await main.asked()).toMatchObject([{ command: { text: 'first', save: 17, thrown: { check: [4] } } }])
  await main.reply(DONE)
  expect(await main.asked()).toEqual([])
})

test('a question that is closed drops its act, and the next is put', async () => {
  acts.give(note('first'))
  await main.reply(QUESTION)
  acts.asking.settle()
  expect(await main.asked()).toEqual([])
  expect(acts.asking).toBeNull()
  acts.give(note('second'))
  await main.reply(QUESTION)
  expect(acts.asking.question).toEqual(QUESTION)
})

test('a double submit is sent once, and the form can be sent again after the reply', async () => {
  const then = vi.fn()
  acts.submit(note('once'), then)
  acts.submit(note('once'), then)
  await main.reply(DONE)
  expect(await main.asked()).toEqual([])
  expect(then).toHaveBeenCalledOnce()

  acts.submit(note('again'), then)
  expect(await main.asked()).toHaveLength(1)
})

test('a double click on “Do it anyway” overrules once, and finishes the form', async () => {
  const then = vi.fn()
  acts.submit(note('bold'), then)
  await main.reply(objection('busy', 'Ilsa is busy.'))
  expect(then).not.toHaveBeenCalled()
  screen.notice.overrule()
  screen.notice.overrule()
  expect(await main.asked()).toMatchObject([{ command: { anyway: true } }])
  await main.reply(DONE)
  expect(await main.asked()).toEqual([])
  expect(then).toHaveBeenCalledOnce()
})

test('a dialog that was closed before its reply neither holds up the next nor closes it', async () => {
  screen.open(DIALOG)
  const [first] = screen.dialogs
  acts.submit(note('first'), () => screen.close(first.id))
  screen.close(first.id)
  screen.open(DIALOG)
  acts.submit(note('second'), () => {})
  await main.reply(DONE)
  expect(screen.dialogs).toHaveLength(1)
  expect(await main.asked()).toMatchObject([{ command: note('second') }])
})

test('an act is meant for the campaign that its dialog was opened over', async () => {
  screen.open(DIALOG)
  main.push({ type: 'snapshot', snapshot: snapshotAt(1, 'aerie') })
  acts.give(note('late'))
  expect(await main.asked()).toMatchObject([{ file: 'vale' }])
})

test('an act that waits its turn is meant for the campaign that was open when it was given', async () => {
  acts.give(note('first'))
  acts.give(note('second'))
  main.push({ type: 'snapshot', snapshot: snapshotAt(1, 'aerie') })
  await main.reply(DONE)
  expect(await main.asked()).toMatchObject([{ command: note('second'), file: 'vale' }])
})
