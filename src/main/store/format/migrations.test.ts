import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { kept, play, sampleFile } from '../../testing/scratch'
import { CampaignFile } from '../campaign-file'
import { MIGRATIONS } from './migrations'

const ADD_MAPS = { sql: 'CREATE TABLE maps (name TEXT PRIMARY KEY) STRICT', reshapes: false }
const RETITLE = {
  rewrite: (db) => db.exec(`UPDATE state SET value = '"Upgraded"' WHERE key = 'title'`),
  reshapes: true,
}

function played() {
  const file = sampleFile()
  play(file, '+1h')
  file.close()
  return {
    path: file.path,
    open: (...migrations) =>
      kept(
        CampaignFile.open(file.path, {
          home: dirname(file.path),
          migrations: [...MIGRATIONS, ...migrations],
        }),
      ),
  }
}

test('migrations run in order, once, after a backup that keeps the old undo', () => {
  const { open } = played()
  expect(open(ADD_MAPS).snapshot.undo).toBe('+1 h')
  const file = open(ADD_MAPS, RETITLE)
  expect(file.snapshot).toMatchObject({ campaign: { title: 'Upgraded', clock: 9 * 3600 }, undo: null })
  expect(play(file, '+1h', 'undo', 'undo').message).toBe('There is nothing to undo.')

  const upgrades = open(ADD_MAPS, RETITLE).readLog((log) =>
    log.page({ limit: 9, filter: { text: 'upgraded' } }),
  )
  expect(upgrades.map(({ events }) => events[0])).toMatchObject([
    { format: MIGRATIONS.length + 3, undoCleared: true },
    { format: MIGRATIONS.length + 2, undoCleared: false },
  ])
  expect(file.kept.shelf.all().at(-1)).toMatchObject({ reason: 'migration', lastAct: '+1 h' })
  expect(open().code).toBe('newer')
})

test.each([
  ['throws', (db) => db.exec('DELETE FROM nowhere')],
  ['leaves a state that cannot be read', (db) => db.exec(`DELETE FROM state WHERE key = 'clock'`)],
])('a migration that %s leaves the file as it was', (_, rewrite) => {
  const { path, open } = played()
  const bytes = readFileSync(path)
  expect(open(ADD_MAPS, { rewrite, reshapes: true }).message).toContain('could not be upgraded')
  expect(readFileSync(path).equals(bytes)).toBe(true)
})
