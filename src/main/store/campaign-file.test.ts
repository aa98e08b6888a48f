import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { kept, play, reopened, sampleFile, scratchFolder } from '../testing/scratch'
import { CampaignFile } from './campaign-file'

test('undo and redo survive a restart, and redo keeps the rolls', () => {
  const file = sampleFile()
  const start = file.campaign
  play(file, 'Wren sleep', '+1h', 'Ilsa cast Stoneskin')
  const end = file.campaign

  const second = reopened(file)
  expect(second.snapshot).toMatchObject({ campaign: end, undo: 'Ilsa’s Stoneskin', redo: null })
  play(second, 'undo', 'undo', 'undo')
  expect(second.campaign).toEqual(start)
  expect(play(second, 'undo').message).toBe('There is nothing to undo.')

  const third = reopened(file)
  play(third, 'redo', 'redo', 'redo')
  expect(third.campaign).toEqual(end)
})

test('a new act ends redo, and undone entries stay in the log', () => {
  const file = sampleFile()
  play(file, '+1h', '+2h', 'undo', '+3h')
  expect(play(file, 'redo').message).toBe('There is nothing to redo.')
  expect(file.readLog((log) => log.page({ limit: 9 })).map(({ undone }) => undone)).toEqual([
    false,
    true,
    false,
  ])
  play(file, 'undo', 'undo', 'redo', 'redo')
  expect(file.campaign.clock).toBe(12 * 3600)
})

test('a refusal leaves the file as it was', () => {
  const file = sampleFile()
  const bytes = readFileSync(file.path)
  expect(play(file, 'Wren cast Sleep').kind).toBe('refusal')
  expect(readFileSync(file.path).equals(bytes)).toBe(true)
})

test('a copy of the open file holds every command', () => {
  const file = sampleFile()
  play(file, '+1h')
  const copy = join(scratchFolder(), 'Copy.manaboard')
  copyFileSync(file.path, copy)
  expect(kept(CampaignFile.open(copy)).campaign.clock).toBe(9 * 3600)
})

test('two writers lose no update', () => {
  const first = sampleFile()
  const second = reopened(first)
  play(first, '+1h')
  play(second, '+2h')
  expect(first.refresh()).toBeUndefined()
  expect(first.campaign.clock).toBe(11 * 3600)
})

test.each([
  ['text', (path) => writeFileSync(path, 'Name,Class\nIlsa,Wizard\n'.repeat(50))],
  ['an empty file', (path) => writeFileSync(path, '')],
  ['someone else’s database', (path) => new Database(path).exec('CREATE TABLE songs (title)').close()],
])('%s is no campaign, and is left alone', (_, make) => {
  const path = join(scratchFolder(), 'Odd.manaboard')
  make(path)
  const bytes = readFileSync(path)
  expect(CampaignFile.open(path).message).toBe('Odd.manaboard is not a Manaboard campaign.')
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('opening never creates a file', () => {
  const path = join(scratchFolder(), 'Nowhere.manaboard')
  expect(CampaignFile.open(path).code).toBe('missing')
  expect(existsSync(path)).toBe(false)
})
