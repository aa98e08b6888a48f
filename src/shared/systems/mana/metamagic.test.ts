import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

const cast = (line) =>
  sampleGame()
    .do(`${line} total 40 anyway`)
    .events.find(({ type }) => type === 'cast')

test.each([
  ['enlarge', 1],
  ['extend', 1],
  ['silent', 1],
  ['still', 1],
  ['empower', 2],
  ['maximize', 3],
  ['widen', 3],
  ['quicken', 4],
])('%s adds %i to the level, and nothing to the save DC', (feat, levels) => {
  expect(cast(`Ilsa cast Fireball with ${feat}`)).toMatchObject({ level: 3 + levels, saveDc: 16 })
})

test('Heighten raises the save DC with the level', () => {
  expect(cast('Ilsa cast Fireball with heighten 5')).toMatchObject({ level: 5, saveDc: 18 })
})

test('Heighten to the spell’s own level is refused', () => {
  const game = sampleGame().do('Ilsa set feats Heighten Spell')
  expect(game.refusal('Ilsa cast Fireball with heighten 3 roll 20')).toContain('above level 3')
  expect(game.refusal('Ilsa cast Fireball with heighten 4 roll 20')).toBeUndefined()
})
