import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import {
  copyFileSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { newCampaign } from '@shared/engine/campaign'
import {
  backedUp,
  beside,
  datesAt,
  hoursAt,
  listAt,
  newestGoodAt,
  restoreAt,
  visit,
} from '../testing/backups'
import { spoil } from '../testing/harm'
import { kept, play, reopened } from '../testing/scratch'
import { CampaignFile } from './campaign-file'

test.skipIf(process.platform === 'win32').each([
  ['move', renameSync],
  ['hard link', linkSync],
  ['symbolic link', symlinkSync],
])('backups follow a %s, and a restore reaches the file itself', (kind, lead) => {
  const path = backedUp()
  const other = beside(path, 'Other')
  lead(path, other)
  expect(datesAt(other)).toEqual(['Day 1, 09:00'])
  restoreAt(other)
  expect(hoursAt(kind === 'move' ? other : path)).toBe(9)
  expect(lstatSync(other).isSymbolicLink()).toBe(kind === 'symbolic link')
  expect(datesAt(other)).toEqual(['Day 1, 10:00', 'Day 1, 09:00'])
})

test.skipIf(process.platform === 'win32')('a deleted campaign is restored through a link to it', () => {
  const path = backedUp()
  const link = beside(path, 'Link')
  symlinkSync(path, link)
  rmSync(path)
  restoreAt(link)
  expect([hoursAt(path), lstatSync(link).isSymbolicLink()]).toEqual([10, true])
})

test('a copy whose original still exists has backups of its own', () => {
  const path = backedUp()
  const copy = beside(path, 'Copy')
  copyFileSync(path, copy)
  expect(datesAt(copy)).toEqual([])
  const file = reopened({ path: copy })
  play(file, '+5h')
  file.backUp('manual')
  expect([datesAt(path), datesAt(copy)]).toEqual([['Day 1, 09:00'], ['Day 1, 15:00']])
})

test.each([
  ['an older', 'unplugged', 'Test', ['+1h']],
  ['an older', 'renamed', 'Renamed', ['+1h']],
  ['an exact', 'unplugged', 'Test', []],
  ['an exact', 'renamed', 'Renamed', []],
])('a look at %s copy, while the original is %s, leaves the original its backups', (_, __, name, lines) => {
  const path = backedUp()
  const [copy, away, back] = ['Copy', 'Away', name].map((one) => beside(path, one))
  copyFileSync(path, copy)
  visit(path, ...lines)
  renameSync(path, away)
  visit(copy)
  renameSync(away, back)
  visit(back, '+1h')
  expect([datesAt(back), datesAt(copy)]).toEqual([['Day 1, 09:00'], []])
})

test('a campaign that is moved and played keeps its backups from a copy', () => {
  const path = backedUp()
  const moved = beside(path, 'Moved')
  renameSync(path, moved)
  visit(moved, '+1h')
  copyFileSync(moved, path)
  visit(path, '+1h')
  expect([datesAt(moved), datesAt(path)]).toEqual([['Day 1, 09:00'], []])
})

test('a campaign that is moved and damaged keeps its backups through a restore', () => {
  const path = backedUp()
  const moved = beside(path, 'Moved')
  renameSync(path, moved)
  spoil(moved, `SELECT value FROM state WHERE key = 'characters/c1'`)
  restoreAt(moved, listAt(moved).backups.at(-1))
  expect([hoursAt(moved), datesAt(moved)]).toEqual([9, ['Day 1, 10:00', 'Day 1, 09:00']])
})

test('a backup that is opened is shown and can be copied, and is never written to', () => {
  const path = backedUp()
  const [backup] = listAt(path).backups
  const bytes = readFileSync(backup.path)
  rmSync(path)
  const file = kept(CampaignFile.open(backup.path, { home: dirname(path) }))
  expect(play(file, '+1h').message).toContain('is a backup')
  file.copyTo(beside(path, 'Copy'))
  expect(readFileSync(backup.path).equals(bytes)).toBe(true)
  expect([hoursAt(beside(path, 'Copy')), datesAt(path)]).toEqual([9, ['Day 1, 10:00', 'Day 1, 09:00']])
})

test('a new campaign at a deleted one’s path inherits nothing, and the old one is not lost', () => {
  const path = backedUp()
  rmSync(path)
  kept(CampaignFile.create(path, newCampaign('Fen'), { home: dirname(path) })).backUp('routine')
  const list = listAt(path)
  expect(newestGoodAt(path).title).toBe('Fen')
  expect(list.backups.filter(({ ofAnother }) => ofAnother)).toMatchObject([
    { gameDate: 'Day 1, 10:00' },
    { gameDate: 'Day 1, 09:00' },
  ])
})

test.each([
  ['a character', `SELECT value FROM state WHERE key = 'characters/c1'`],
  ['a log entry', 'SELECT events FROM log'],
  ['an undo step', 'SELECT patches FROM history'],
])('a backup with a spoilt byte in %s is passed over, and never restored', (_, sql) => {
  const path = backedUp()
  reopened({ path }).backUp('manual')
  const [newest] = listAt(path).backups
  spoil(newest.path, sql)
  const bytes = readFileSync(path)
  expect(restoreAt(path, newest).message).toContain('That backup is damaged')
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(newestGoodAt(path).gameDate).toBe('Day 1, 09:00')
})

test('a second restore does not undo the first', () => {
  const path = backedUp()
  restoreAt(path)
  restoreAt(path)
  expect([hoursAt(path), datesAt(path)]).toEqual([9, ['Day 1, 10:00', 'Day 1, 09:00']])
})

test('a writer stops at a restore, and its acts are in the backup made before it', () => {
  const path = backedUp()
  const writer = reopened({ path })
  play(writer, '+1h')
  restoreAt(path)
  expect([play(writer, '+1h').code, hoursAt(path), datesAt(path)[0]]).toEqual(['replaced', 9, 'Day 1, 11:00'])
})

test('a spoilt mirror stops nothing, and is built again at once', () => {
  const path = backedUp()
  const { folder } = listAt(path)
  writeFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.sqlite')),
    ),
    'Spoilt'.repeat(1000),
  )
  visit(path, '+1h', '+1h')
  rmSync(path)
  expect(datesAt(path)[0]).toBe('Day 1, 12:00')
})

test('what a killed backup left is swept away, and another’s work in hand is not', () => {
  const path = backedUp()
  const { folder } = listAt(path)
  const drafts = [spawnSync(process.execPath, ['--version']).pid, process.ppid].map(
    (pid) => `.manaboard-${pid}-${randomUUID()}.tmp`,
  )
  for (const draft of drafts) writeFileSync(join(folder, draft), '')
  reopened({ path }).backUp('manual')
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([drafts[1]])
})
