import { spawnSync } from 'node:child_process'
import { existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'
import { BIN, environment } from './hosts'
import { samplePath } from './table'

const exported = (app) => JSON.parse(app.cli('export', app.file, '--format', 'json').stdout)

test('import, do and export run a table without a window', ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  const played = app.cli('do', app.file, 'Wren sleep', '+1h', 'Ilsa mana -5', 'undo')
  expect(played.stdout).toContain('Mana: Tovan 40 → 45, Wren 0 → 10.')
  expect(played.stdout).toContain('Undone: Ilsa’s mana.')
  expect(exported(app).characters[0]).toMatchObject({ name: 'Ilsa', mana: { current: 31, max: 31 } })
})

test('do stops at the first refused line, and earlier lines stand', ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  const played = app.cli('do', app.file, '+1h', '-5', '+1h')
  expect(played).toMatchObject({ status: 1, stderr: expect.stringContaining('only forwards') })
  expect(exported(app).clock.seconds).toBe(9 * 3600)
})

test('a bad import and a stray do create no file', ({ app }) => {
  const csv = join(app.home, 'bad.csv')
  writeFileSync(csv, 'Name,Class,Level\nIlsa,Wizard,5\nTovan,Cleric,abc\n')
  expect(app.cli('import', app.file, csv).stderr).toBe(
    'bad.csv, row 3, column Level: “abc” is not a whole number.\n',
  )
  expect(app.cli('do', app.file, '+1h').status).toBe(1)
  expect(existsSync(app.file)).toBe(false)
})

test('an export never overwrites a campaign', ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  const bytes = readFileSync(app.file)
  expect(app.cli('export', app.file, '--format', 'csv', '--out', app.file).status).toBe(1)
  expect(readFileSync(app.file).equals(bytes)).toBe(true)
})

test('play without a window is backed up, and a deleted campaign comes back whole', ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  app.cli('do', app.file, '+1h')
  expect(app.cli('backups', app.file).stdout).toMatch(/^1 {2}Day 1, 08:00 .*routine\)\n$/)
  rmSync(app.file)
  expect(app.cli('do', app.file, '+1h').stderr).toMatch(/is not there.*manaboard restore.*Day 1, 09:00/)
  app.cli('restore', app.file)
  expect(exported(app).clock.seconds).toBe(9 * 3600)
})

test('an export to a full disk says so in a sentence', ({ app }) => {
  test.skip(!existsSync('/dev/full'), 'Only Linux has a disk that is always full.')
  app.cli('import', app.file, samplePath('party.csv'))
  const options = {
    env: environment(app.home),
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  }
  expect(spawnSync(process.execPath, [BIN, 'export', app.file, '--format', 'csv'], options)).toMatchObject({
    status: 1,
    stderr: 'The output could not be written: the disk is full.\n',
  })
})
