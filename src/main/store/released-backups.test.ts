import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { newCampaign } from '@shared/engine/campaign'
import {
  backedUp,
  beside,
  filedByPath,
  FORMAT_ONE,
  listAt,
  newestGoodAt,
  reasonsAt,
  released,
  restoreAt,
  visit,
} from '../testing/backups'
import { withDatabase } from '../testing/database'
import { kept, play, reopened } from '../testing/scratch'
import { CampaignFile } from './campaign-file'
import { restore } from './restore'

const meddle = (path, sql) => withDatabase(path, (db) => db.exec(sql))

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
  ['misshapen', (path) => meddle(path, `UPDATE state SET value = '"noon"' WHERE key = 'clock'`), []],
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
  expect([reasonsAt(path), newestGoodAt(path)]).toEqual([['another’s', 'another’s'], undefined])
})

test.each([
  ['state', `UPDATE state SET value = '"noon"' WHERE key = 'clock'`, undefined],
  ['log', `UPDATE log SET events = x'07' WHERE id = 9`, 'Format 1'],
])('one with a spoilt row of its %s is neither upgraded nor backed up, and is restored', (_, sql, shown) => {
  const path = released()
  meddle(path, sql)
  const bytes = readFileSync(path)
  const file = reopened({ path })
  expect([file.campaign?.title, (file.obstacle?.() ?? file).code]).toEqual([shown, 'damaged'])
  expect([readFileSync(path).equals(bytes), reasonsAt(path)]).toEqual([true, ['routine', 'routine']])
  expect(restoreAt(path)).toBeUndefined()
  expect(play(reopened({ path }), 'next').kind).toBe('committed')
})

test('a restore that fails leaves the backups where the release finds them', () => {
  const path = released()
  const backup = newestGoodAt(path)
  withDatabase(path, (reader) => {
    reader.exec('BEGIN; SELECT * FROM head')
    expect(restore(path, { home: dirname(path), waitMs: 20 }, backup).code).toBe('busy')
  })
  expect([readdirSync(filedByPath(path)).length, reasonsAt(path)]).toEqual([2, ['routine', 'routine']])
})

test('they are still its own when another machine has upgraded it', () => {
  const [path, laptop] = [released(), released()]
  visit(laptop, 'next')
  copyFileSync(laptop, path)
  expect(reasonsAt(path)).toEqual(['routine', 'routine'])
})

test('or when both machines have', () => {
  const [path, laptop] = [released(), released()]
  visit(path, 'note Here')
  visit(laptop, 'note There')
  copyFileSync(laptop, path)
  expect(reasonsAt(path)).toEqual(['rescue', 'migration', 'routine', 'routine'])
})

test('or when a copy from before the upgrade is put over it', () => {
  const path = released()
  visit(path, 'next')
  copyFileSync(FORMAT_ONE, path)
  visit(path)
  expect(reasonsAt(path)).toEqual(['rescue', 'migration', 'migration', 'routine', 'routine'])
})

test('one made before the first act goes with the rest, and one of an earlier campaign does not', () => {
  const path = released()
  const [first, second] = readdirSync(filedByPath(path)).map((name) => join(filedByPath(path), name))
  copyFileSync(first, first.replace('T10', 'T12'))
  meddle(first, 'UPDATE log SET written = written - 1000')
  meddle(second, 'DELETE FROM log; DELETE FROM history; UPDATE head SET revision = 0, cursor = 0')
  visit(path)
  expect(reasonsAt(path)).toEqual(['migration', 'routine', 'routine', 'another’s'])
})

test('another campaign that is put over it does not take them', () => {
  const path = released()
  copyFileSync(backedUp(), path)
  expect(reasonsAt(path)).toEqual(['another’s', 'another’s'])
})

test('one that is opened is not upgraded', () => {
  const path = released()
  const [backup] = listAt(path).backups
  const file = kept(CampaignFile.open(backup.path, { home: dirname(path) }))
  expect([file.campaign.title, play(file, 'next').code]).toEqual(['Format 1', 'shelved'])
  expect(readFileSync(backup.path).equals(readFileSync(FORMAT_ONE))).toBe(true)
})
