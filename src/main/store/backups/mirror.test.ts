import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyLine } from '@shared/testing/generated'
import { withDatabase } from '../../testing/database'
import { play, sampleFile } from '../../testing/scratch'

const TABLES = ['state', 'head', 'log', 'history', 'parts']
const rowsAt = (path) =>
  withDatabase(path, (db) => TABLES.map((name) => db.prepare(`SELECT * FROM ${name}`).all()))

function expectMirrored(file) {
  expect(rowsAt(file.shelf.mirrorPath)).toEqual(rowsAt(file.path))
}

test('the mirror has every row of the file, through corrections, undo and lost redo', () => {
  const file = sampleFile()
  const lines = [
    'Brann damage 1',
    'Brann damage 2',
    'Brann damage 4',
    'amend #2 Brann damage 8',
    'undo',
    'redo',
  ]
  for (const line of [...lines, 'undo', '+1h', 'undo to #1', '+1h']) {
    expect(play(file, line), line).toMatchObject({ kind: 'committed' })
    expectMirrored(file)
  }
})

test('the mirror has every row of the file after any play', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(anyLine, anyLine, fc.constantFrom('undo', 'redo')), { minLength: 15 }),
      (lines) => {
        const file = sampleFile()
        play(file, ...lines)
        expectMirrored(file)
      },
    ),
    { seed: 20, numRuns: 10 },
  )
})

test.each([
  ['lacks a row', 'DELETE FROM log WHERE id = 2', 'undo'],
  ['has a row too many', `INSERT INTO history VALUES (3, 'stray', x'00')`, '+1h'],
])('a mirror that %s is made the same as the file again', (_, meddling, line) => {
  const file = sampleFile()
  play(file, '+1h', '+1h')
  withDatabase(file.shelf.mirrorPath, (db) => db.exec(meddling))
  expect(play(file, line).kind).toBe('committed')
  expectMirrored(file)
})
