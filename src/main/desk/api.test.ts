import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { launch, playing } from '../testing/app'
import { play, reopened, sampleFile } from '../testing/scratch'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('a backup is made soon after opening, then in lulls, and only after a change', async () => {
  const app = await playing()
  vi.advanceTimersByTime(11 * 60_000)
  expect(await app.dates()).toEqual(['Day 1, 09:00'])
  await app.hour()
  vi.advanceTimersByTime(10_000)
  expect(await app.dates()).toHaveLength(1)
  vi.advanceTimersByTime(15_000)
  expect(await app.dates()).toEqual(['Day 1, 10:00', 'Day 1, 09:00'])
})

test('restoring first saves the present, and brings undo back with it', async () => {
  const app = await playing()
  await app.hour()
  await app.ask('restore', (await app.ask('backups')).backups[0])
  expect([await app.hours(), await app.dates()]).toEqual([9, ['Day 1, 10:00', 'Day 1, 09:00']])
  await app.ask('undo')
  expect(await app.hours()).toBe(8)
})

test('a damaged campaign is not opened; all its play is offered, and the wreck is kept', async () => {
  const first = await playing()
  await first.hour()
  const { folder, backups } = await first.ask('backups', { makeOne: true })
  first.api.close()
  for (const path of [first.path, join(folder, backups[0].name)])
    writeFileSync(path, readFileSync(path).subarray(0, 5000))

  const app = launch(first.home)
  app.api.reopenLast()
  expect(await app.ask('state')).toMatchObject({
    snapshot: null,
    trouble: { code: 'damaged', backup: { gameDate: 'Day 1, 10:00', reason: 'rescue' } },
  })
  await app.ask('recover')
  expect([await app.hours(), await app.trouble()]).toEqual([10, null])
  expect(
    readFileSync(
      join(
        app.home,
        readdirSync(app.home).find((name) => name.includes('.damaged-')),
      ),
    ),
  ).toHaveLength(5000)
})

test.skipIf(process.platform === 'win32')(
  'a file deleted in play is reported at once, and nothing is lost',
  async () => {
    const app = await playing()
    await app.hour()
    rmSync(app.path)
    vi.advanceTimersByTime(2000)
    expect(app.pushes.filter(({ type }) => type === 'trouble')).toMatchObject([
      { trouble: { code: 'moved' } },
    ])
    expect((await app.hour()).kind).toBe('refusal')
    await app.ask('recover')
    expect([(await app.hour()).kind, await app.hours()]).toEqual(['done', 11])
  },
)

test.skipIf(process.platform === 'win32')(
  'a file replaced by a sync client is followed, and what it replaced is kept',
  async () => {
    const app = await playing()
    await app.hour()
    renameSync(sampleFile().path, app.path)
    vi.advanceTimersByTime(1000)
    expect([await app.hours(), (await app.dates())[0], (await app.trouble()).code]).toEqual([
      8,
      'Day 1, 10:00',
      'replaced',
    ])
  },
)

test('two windows and the command line share a file, and each window follows', async () => {
  const one = await playing()
  const two = launch(one.home)
  two.api.open(one.path)
  play(reopened(one), '+1h')
  await two.hour()
  await one.hour()
  vi.advanceTimersByTime(1000)
  for (const { pushes } of [one, two]) expect(pushes.at(-1).snapshot.campaign.clock).toBe(12 * 3600)
  expect([await one.trouble(), await two.trouble(), await one.dates()]).toEqual([
    null,
    null,
    ['Day 1, 09:00'],
  ])
})

test('the window follows an act of the command line that a backup was the first to find', async () => {
  const app = await playing()
  play(reopened(app), '+1h')
  await app.ask('backups', { makeOne: true })
  vi.advanceTimersByTime(1000)
  expect(app.pushes.at(-1).snapshot?.campaign.clock).toBe(10 * 3600)
})

test('a copy is a whole campaign, and leaves the original open', async () => {
  const app = await playing()
  const { path } = await app.ask('saveCopy')
  expect([reopened({ path }).snapshot.undo, app.api.file()]).toEqual(['+1 h', app.path])
})

test('paging back through a log shows each entry once, in order', async () => {
  const app = await playing()
  for (let count = 1; count < 25; count++) await app.hour()
  const ids = []
  for (let page; page?.length !== 0; ids.push(...page.map(({ id }) => id)))
    page = (await app.ask('log', { before: ids.at(-1), limit: 7 })).entries
  expect(ids).toEqual(Array.from({ length: 25 }, (_, index) => 25 - index))
})

const command = (fields) => ['command', { command: fields }]

test.each([
  [['shrug'], 'There is no such request.'],
  [['openCampaign', { path: '/somewhere/else.manaboard' }], 'no longer where it was'],
  [['restore', { name: '../Vale.manaboard' }], 'no longer there'],
  [command({ type: 'note', text: 'x'.repeat(1_100_000) }), 'at most 1 MB'],
  [command({ type: 'addCharacter', sheet: { name: 'x'.repeat(201) } }), 'longer than 200 characters'],
  [command({ type: 'addFoes', name: 'Rat', count: 501 }), 'from 1 to 500'],
  [command({ type: 'advance', seconds: 101 * 365 * 86400 }), 'more than 100 years'],
  [command({ type: 'damage', who: ['__proto__'], amount: 1 }), 'not the id of anything'],
  [['import', { files: [{ name: 'big.csv', base64: 'A'.repeat(28_000_000) }] }], 'at most 20 MB'],
])('bad request %# is refused with its cause', async (request, why) => {
  const app = await playing()
  expect((await app.ask(...request)).message).toContain(why)
})

test('the 501st character is refused', async () => {
  const app = await playing()
  const names = Array.from({ length: 500 }, (_, index) => `Hero ${index}`).join('\n')
  await app.ask('import', { files: [{ name: 'host.csv', base64: btoa(`Name\n${names}`) }] })
  expect((await app.ask(...command({ type: 'addCharacter', sheet: { name: 'Late' } }))).message).toContain(
    'at most 500 characters',
  )
})

test('a request from a page that shows another campaign is refused', async () => {
  const app = await playing()
  await app.ask('newCampaign', { title: 'Fen', system: 'mana' })
  const note = { command: { type: 'note', text: 'The idol hums' } }
  const party = { files: [{ name: 'party.csv', base64: btoa('Name\nKes') }] }
  for (const [type, fields] of [['command', note], ['undo'], ['import', party], ['saveCopy']])
    for (const file of [app.path, null])
      expect((await app.ask(type, { ...fields, file })).message).toContain('Another campaign has been opened')
  expect((await app.ask('state', { file: app.path })).snapshot.revision).toBe(0)
  expect((await app.ask('command', { ...note, file: app.api.file() })).kind).toBe('done')
})

test('an import that is overtaken by a switch of campaign is refused', async () => {
  const app = await playing()
  const importing = app.ask('import', { files: [{ name: 'party.csv', base64: btoa('Name\nKes') }] })
  app.api.open(join(app.home, 'Fen.manaboard'), { create: true })
  expect((await importing).code).toBe('switched')
})

test('campaigns are listed by title, latest first, and can be renamed or taken off the list', async () => {
  const app = await playing()
  const titles = async () => (await app.ask('library')).campaigns.map(({ title }) => title)
  await app.ask('newCampaign', { title: 'Fen', system: 'mana' })
  await app.ask('renameListed', { path: app.api.file(), title: 'The Fens' })
  await app.ask('renameListed', { path: app.path, title: 'The Vale' })
  expect(await titles()).toEqual(['The Fens', 'The Vale'])
  await app.ask('unlist', { path: app.path })
  expect(await titles()).toEqual(['The Fens'])
  app.api.open(app.path)
  expect(await titles()).toEqual(['The Vale', 'The Fens'])
})
