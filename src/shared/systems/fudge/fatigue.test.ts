import { expect, test } from 'vitest'
import { Game, sample } from '../../testing/game'

test.each([
  ['Sleep roll 0 bonus 5', 'degree 7', 1],
  ['Sleep roll 0 bonus 6', 'degree 8', 2],
  ['Sleep roll 3', 'dice of +3', 1],
  ['Sleep roll 4', 'dice of +4', 2],
  ['Sleep ritual roll -3', 'a ritual’s −3', 2],
  ['Sleep ritual roll -4', 'a ritual’s −4', 1],
])('“%s”, with %s, leaves Edric %i of 2 Endurance', (cast, _, left) => {
  const game = new Game().import(sample('fudge-party.csv')).do(`Edric cast ${cast} save 0`)
  expect(game.who('Edric').fudge.endurance).toBe(left)
})
