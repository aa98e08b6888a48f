import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { launch, playing } from '../testing/app'
import { blockBackups, makeReadOnly, spoil } from '../testing/harm'
import { play, reopened, sampleFile, scratchFolder } from '../testing/scratch'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const wait = (seconds = 1) => vi.advanceTimersByTime(seconds * 1000)

test('an older copy put over the open file loses no act, no log and no undo', async () => {
  const app = await playing()
  const older = readFileSync(app.path)
  for (let count = 0; count < 3; count++) await app.hour()
  await app.ask('undo')
  writeFileSync(app.path, older)
  expect((await app.hour()).code).toBe('replaced')
  wait()
  expect([await app.hours(), (await app.trouble()).message]).toEqual([
    9,
    expect.stringContaining('what you had is under Backups'),
  ])

  await app.ask('restore', (await app.backups())[0])
  expect([await app.hours(), await app.trouble()]).toEqual([11, null])
  expect((await app.ask('log', { limit: 9 })).entries.map(({ undone }) => undone)).toEqual([
    true,
    false,
    false,
    false,
  ])
  await app.ask('redo')
  expect(await app.hours()).toBe(12)
  for (let count = 0; count < 4; count++) await app.ask('undo')
  expect(await app.hours()).toBe(8)
})

test('another process’s act that the window had not yet seen is rescued too', async () => {
  const app = await playing()
  const older = readFileSync(app.path)
  play(reopened(app), '+5h')
  writeFileSync(app.path, older)
  wait()
  expect([(await app.trouble()).code, (await app.dates())[0]]).toEqual(['replaced', 'Day 1, 14:00'])
})

test('a copy that was played further elsewhere is told from a continuation', async () => {
  const app = await playing()
  const elsewhere = { path: join(scratchFolder(), 'Vale.manaboard') }
  copyFileSync(app.path, elsewhere.path)
  const laptop = reopened(elsewhere)
  play(laptop, '+2h')
  copyFileSync(elsewhere.path, app.path)
  wait()
  expect([await app.hours(), await app.trouble()]).toEqual([11, null])

  await app.hour()
  play(laptop, '+3h', '+3h')
  copyFileSync(elsewhere.path, app.path)
  wait()
  expect([await app.hours(), (await app.dates())[0]]).toEqual([17, 'Day 1, 12:00'])
})

test('what was overwritten while nothing had it open is a backup at the next opening', async () => {
  const first = await playing()
  const older = readFileSync(first.path)
  await first.hour()
  first.api.close()
  writeFileSync(first.path, older)
  const app = launch(first.home)
  app.api.reopenLast()
  await app.hour()
  await app.hour()
  expect(await app.dates()).toEqual(['Day 1, 10:00', 'Day 1, 09:00'])
})

test.each([false, true])('and the GM is told of it once (it was backed up already: %s)', async (makeOne) => {
  const first = await playing()
  const older = readFileSync(first.path)
  await first.hour()
  await first.ask('backups', { makeOne })
  first.api.close()
  writeFileSync(first.path, older)
  const app = launch(first.home)
  app.api.reopenLast()
  wait(5)
  expect(app.pushes.filter(({ type }) => type === 'trouble')).toMatchObject([
    { trouble: { message: expect.stringMatching(/lacks some of the play.*under Backups/) } },
  ])
  await app.ask(
    'restore',
    (await app.backups()).find(({ gameDate }) => gameDate === 'Day 1, 10:00'),
  )
  wait(5)
  expect([await app.hours(), await app.trouble()]).toEqual([10, null])
})

test('a deleted campaign is not begun again empty, and all its play is offered', async () => {
  const first = await playing()
  await first.hour()
  first.api.close()
  rmSync(first.path)
  const app = launch(first.home)
  expect(app.api.open(app.path, { create: true })).toBeUndefined()
  expect([existsSync(app.path), (await app.trouble()).message]).toEqual([
    false,
    expect.stringContaining('is not there'),
  ])
  await app.ask('recover')
  expect(await app.hours()).toBe(10)
})

test('a file that is rewritten slowly is taken up again, and the notice goes', async () => {
  const app = await playing()
  const whole = readFileSync(app.path)
  for (const length of [0, 5000]) {
    writeFileSync(app.path, whole.subarray(0, length))
    wait()
    expect([(await app.trouble()).backup.gameDate, (await app.hour()).kind]).toEqual([
      'Day 1, 09:00',
      'refusal',
    ])
  }
  writeFileSync(app.path, whole)
  wait()
  expect([await app.trouble(), (await app.hour()).kind]).toEqual([null, 'done'])
})

test('a campaign that was half written at launch opens by itself once it is whole', async () => {
  const first = await playing()
  first.api.close()
  const whole = readFileSync(first.path)
  writeFileSync(first.path, whole.subarray(0, 5000))
  const app = launch(first.home)
  app.api.reopenLast()
  writeFileSync(first.path, whole)
  wait()
  expect([await app.trouble(), await app.hours()]).toEqual([null, 9])
})

test('one spoilt byte of the log stops acts and backups alike, and a sound backup is offered', async () => {
  const app = await playing()
  await app.hour()
  spoil(app.path, 'SELECT events FROM log WHERE id = 1')
  const bytes = readFileSync(app.path)
  const other = reopened(app)
  const verdicts = [
    other.readLog((log) => [...log.all({})]),
    play(reopened(app), '+1h'),
    reopened(app).backUp('manual'),
    await app.hour(),
  ]
  expect(verdicts.map(({ code }) => code)).toEqual(Array(4).fill('damaged'))
  expect(readFileSync(app.path).equals(bytes)).toBe(true)
  other.close()
  wait()
  await app.ask('recover')
  expect([await app.hours(), (await app.ask('log', { limit: 9 })).entries.length]).toEqual([10, 2])
})

test('routine backups go on when the system clock is set back', async () => {
  const app = await playing()
  vi.setSystemTime(Date.now() - 5 * 3_600_000)
  await app.hour()
  wait(11 * 60)
  expect(await app.dates()).toEqual(['Day 1, 10:00', 'Day 1, 09:00'])
})

test('a new campaign, or a copy, may replace a file, and what was there is kept', async () => {
  let chosen
  const app = await playing({ placeCampaign: async () => chosen })
  await app.hour()
  chosen = app.path
  expect((await app.ask('saveCopy')).code).toBe('overItself')
  await app.ask('newCampaign', { title: 'Fen', system: 'mana' })
  expect([await app.hours(), await app.trouble()]).toEqual([8, null])
  const [old] = await app.backups()
  expect(old).toMatchObject({ title: 'Vale', ofAnother: true, gameDate: 'Day 1, 10:00' })
  await app.ask('restore', old)
  expect([await app.hours(), (await app.backups())[0]]).toMatchObject([10, { title: 'Fen', ofAnother: true }])

  const folder = scratchFolder()
  chosen = join(folder, 'Notes.manaboard')
  writeFileSync(chosen, 'Not a campaign')
  expect((await app.ask('saveCopy')).kind).toBe('saved')
  const aside = readdirSync(folder).find((name) => name.includes('.replaced-'))
  expect(readFileSync(join(folder, aside), 'utf8')).toBe('Not a campaign')
  await app.hour()
  await app.ask('saveCopy')
  app.api.open(chosen)
  expect([await app.hours(), await app.dates()]).toEqual([11, ['Day 1, 10:00']])
})

describe.skipIf(process.platform === 'win32')('where an open file can be moved', () => {
  async function replacedWithNoRoom(host) {
    const app = await playing(host)
    await app.hour()
    const mend = blockBackups(app.home)
    renameSync(sampleFile().path, app.path)
    wait()
    return { app, mend }
  }

  test('what cannot be backed up is held, and said to be, until it can', async () => {
    const { app, mend } = await replacedWithNoRoom()
    expect((await app.trouble()).message).toMatch(/could not be made.*still held here/)
    expect((await app.ask('newCampaign', { title: 'Fen', system: 'mana' })).code).toBe('noBackup')
    expect([await app.hours(), (await app.ask('log', { limit: 9 })).entries.length]).toEqual([10, 2])
    mend()
    wait(5)
    expect([await app.hours(), (await app.dates())[0]]).toEqual([8, 'Day 1, 10:00'])
  })

  test('or until a copy of it is saved', async () => {
    const path = join(scratchFolder(), 'Spare.manaboard')
    const { app } = await replacedWithNoRoom({ placeCampaign: async () => path })
    await app.ask('saveCopy')
    wait()
    expect([await app.hours(), reopened({ path }).campaign.clock]).toEqual([8, 10 * 3600])
    expect((await app.trouble()).message).toContain(`what you had is in ${path}`)
  })

  test('with no home folder to write to, play goes on, and an overwrite still loses nothing', async () => {
    const first = await playing()
    first.api.close()
    const older = readFileSync(first.path)
    const mend = blockBackups(first.home)
    const app = launch(first.home)
    app.api.reopenLast()
    expect((await app.hour()).kind).toBe('done')
    writeFileSync(app.path, older)
    wait()
    mend()
    wait(5)
    expect([await app.hours(), (await app.dates())[0]]).toEqual([9, 'Day 1, 10:00'])
  })

  test.each([
    ['today’s format', () => sampleFile().path],
    ['format 1', () => join(import.meta.dirname, '../store/testing/format-1.manaboard')],
    ['format 2', () => join(import.meta.dirname, '../store/testing/format-2.manaboard')],
  ])('a read-only campaign of %s is shown, and played once it is writable', async (_, source) => {
    const app = launch()
    copyFileSync(source(), app.path)
    const mend = makeReadOnly(app.path, app.home)
    app.api.open(app.path)
    wait(10)
    expect([(await app.trouble()).code, (await app.ask('export', { format: 'log-md' })).kind]).toEqual([
      'readOnly',
      'download',
    ])
    expect(app.pushes.map(({ type }) => type)).toEqual(['snapshot', 'trouble'])
    mend()
    expect([
      (await app.ask('command', { command: { type: 'note', text: 'On' } })).kind,
      await app.trouble(),
    ]).toEqual(['done', null])
  })
})
