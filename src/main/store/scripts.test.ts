import { expect, test } from 'vitest'
import { replay } from '@shared/testing/replay'
import { withDatabase } from '../testing/database'
import { play, reopened, sampleFile } from '../testing/scratch'

test('the scripts that a file holds, played again, give that file’s state', () => {
  const file = sampleFile()
  const start = file.campaign
  const lines = [
    ...[
      'add Goblin x3 hp 6',
      'effect Torch 1h',
      'undo',
      'fight',
      'next',
      'Ilsa cast Mage Armor',
      'undo',
      'redo',
    ],
    ...['Brann damage 7', 'end', 'Ilsa level up', 'rest', 'Oak damage 2', 'undo'],
  ]
  for (const line of lines) expect(play(file, line).kind, line).toBe('committed')
  file.close()

  const standing = 'SELECT script FROM log WHERE NOT undone ORDER BY id'
  const scripts = withDatabase(file.path, (db) => db.prepare(standing).pluck().all()).map((json) =>
    JSON.parse(json),
  )
  const { campaign, outcomes } = replay(start, scripts)
  expect(outcomes.map(({ kind }) => kind)).toEqual(Array(8).fill('change'))
  expect(campaign).toEqual(reopened(file).campaign)
})

test('a script that cannot be read is damage', () => {
  const file = sampleFile()
  play(file, '+1h')
  file.close()
  withDatabase(file.path, (db) => db.exec(`UPDATE log SET script = '{'`))
  expect(reopened(file).obstacle().code).toBe('damaged')
})
