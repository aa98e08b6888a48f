import { expect, test } from 'vitest'
import { Game, sample } from '../../testing/game'

test('“study all” takes what will lapse within a week, or else everything', () => {
  const hours = (wait) => {
    const game = new Game().import(sample('fudge-party.csv')).do('+10d', 'Edric buy Fly', wait)
    return game.do('Edric study all').character('Edric').task.seconds / 3600
  }
  // Sleep, Web and Fireball lapse 20 days after Fly is bought, and take 6 hours. Fly takes 3.
  expect([hours('+12d23h59m'), hours('+13d')]).toEqual([9, 6])
})
