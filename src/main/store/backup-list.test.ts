import { spawnSync } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import {
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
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
import { spoil } from '../testing/harm'
import { kept, play, reopened, sampleFile, scratchFolder } from '../testing/scratch'
import { BackupList } from './backup-list'
import { CampaignFile } from './campaign-file'
import { restore } from './restore'

const FORMAT_ONE = join(import.meta.dirname, 'testing/format-1.manaboard')

const listAt = (path) => new BackupList(dirname(path), path)
const datesAt = (path) => listAt(path).backups.map(({ gameDate }) => gameDate)
const restoreAt = (path, backup = listAt(path).newestGood()) => restore(path, { home: dirname(path) }, backup)
const hoursAt = (path) => reopened({ path }).campaign.clock / 3600
const beside = (path, name) => join(dirname(path), `${name}.manaboard`)

/** Backed up at 09:00, and played on until 10:00. */
function backedUp() {
  const file = sampleFile()
  play(file, '+1h')
  file.backUp('manual')
  play(file, '+1h')
  file.close()
  return file.path
}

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

test('a new campaign at a deleted one’s path inherits nothing, and the old one is not lost', () => {
  const path = backedUp()
  rmSync(path)
  kept(CampaignFile.create(path, newCampaign('Fen'), { home: dirname(path) })).backUp('routine')
  const list = listAt(path)
  expect(list.backups).toMatchObject([{ title: 'Fen' }])
  expect(list.ofDeleted()).toMatchObject([{ gameDate: 'Day 1, 10:00' }])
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
  expect(listAt(path).newestGood().gameDate).toBe('Day 1, 09:00')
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

test('a spoilt mirror stops nothing, and is built again', () => {
  const path = backedUp()
  const { folder } = listAt(path)
  writeFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.sqlite')),
    ),
    'Spoilt'.repeat(1000),
  )
  for (let run = 0; run < 2; run++) {
    const file = reopened({ path })
    play(file, '+1h')
    file.close()
  }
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

/** Two routine backups of one old day, filed by path as the first release did. */
function released() {
  const path = join(scratchFolder(), 'Old.manaboard')
  const folder = join(
    dirname(path),
    'backups',
    `Old ${createHash('sha256').update(path).digest('hex').slice(0, 8)}`,
  )
  mkdirSync(folder, { recursive: true })
  for (const hour of [10, 11])
    copyFileSync(FORMAT_ONE, join(folder, `2020-01-05T${hour}.00.00.000Z routine.manaboard`))
  copyFileSync(FORMAT_ONE, path)
  return path
}

const reasonsAt = (path) =>
  listAt(path).backups.map(({ reason, ofAnother }) => (ofAnother ? 'another’s' : reason))

test('backups that were filed by path are listed, kept, restored, and follow the upgraded campaign', () => {
  const path = released()
  expect(reasonsAt(path)).toEqual(['routine', 'routine'])
  expect(readFileSync(path).equals(readFileSync(FORMAT_ONE))).toBe(true)
  const file = reopened({ path })
  const { campaign, undo } = file.snapshot
  play(file, 'next')
  file.backUp('routine')
  file.close()
  const moved = beside(path, 'Moved')
  renameSync(path, moved)
  expect(restoreAt(moved, listAt(moved).backups.at(-1))).toBeUndefined()
  expect(reopened({ path: moved }).snapshot).toMatchObject({ campaign, undo })
  expect(reasonsAt(moved)).toEqual(['restore', 'routine', 'migration', 'routine', 'routine'])
})

test.each([
  ['deleted', (path) => rmSync(path), []],
  ['damaged', (path) => writeFileSync(path, 'Spoilt'.repeat(1000)), []],
  ['sound', () => undefined, ['restore', 'migration']],
])('a %s campaign of format 1 is restored from a backup that was filed by path', (_, harm, added) => {
  const path = released()
  harm(path)
  expect(restoreAt(path)).toBeUndefined()
  expect(reopened({ path }).campaign.title).toBe('Format 1')
  expect(reasonsAt(path)).toEqual([...added, 'routine', 'routine'])
})

test('a new campaign does not inherit the backups that were filed by its path', () => {
  const path = released()
  rmSync(path)
  kept(CampaignFile.create(path, newCampaign('Fen'), { home: dirname(path) }))
  expect([listAt(path).backups, listAt(path).ofDeleted()]).toMatchObject([[], [{ title: 'Format 1' }]])
})
