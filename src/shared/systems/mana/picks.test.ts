import { expect, test } from 'vitest'
import { Game, sampleGame } from '../../testing/game'
import { picksOwed } from './picks'

const wizard = (level) => new Game().import(`Name,Class,Level\nPip,Wizard,${level}`)
const owed = (game, name = 'Pip') => picksOwed(game.campaign, game.character(name))
const rubOut = (game, name, entry) =>
  game.do({ type: 'removeFromList', who: game.character(name).id, field: 'spells', entry })

test('free spells follow the level, up and down', () => {
  const game = wizard(1).do('Pip learn Sleep', 'Pip set level 5')
  expect(owed(game).left).toBe(3 + 4 * 2)
  expect(owed(game.do('Pip set level 2')).left).toBe(3 + 2)
})

test.each([
  ['level 1', 'level 5'],
  ['level 15', 'level 5'],
  ['class Wizrd', 'class Wizard'],
])('a veteran is owed nothing for a slip: %s', (wrong, right) => {
  expect(sampleGame().do(`Ilsa set ${wrong}`, `Ilsa set ${right}`).campaign).toEqual(sampleGame().campaign)
})

test('a wrong pick comes back, under the cap that it had', () => {
  const game = wizard(2).do(
    ...['Sleep', 'Shield', 'Grease', 'Jump', 'Web'].map((spell) => `Pip learn ${spell}`),
  )
  expect(owed(rubOut(game, 'Pip', 'Jump'))).toEqual({ left: 2, cap: 1 })
  expect(owed(rubOut(game, 'Pip', 'Web').do('Pip learn Alarm'))).toEqual({ left: 2, cap: 2 })
})

test('a spell that was no pick gives none back', () => {
  const game = sampleGame().do('Ilsa learn Fly anyway')
  expect(owed(rubOut(rubOut(game, 'Ilsa', 'Fly'), 'Ilsa', 'Web'), 'Ilsa')).toBeUndefined()
})

test('the picks of a book that is written in by hand can be dismissed, and the next level brings its own', () => {
  const game = wizard(5)
  expect(owed(game).left).toBe(12)
  expect(owed(game.do('Pip picks none'))).toBeUndefined()
  expect(owed(game.do('Pip level up')).left).toBe(2)
})
