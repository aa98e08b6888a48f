import { expect, test } from 'vitest'
import { Game, sample } from '../../testing/game'
import { studyOffer } from './tasks'

test('“study all” takes what will lapse within a week, or else everything', () => {
  const hours = (wait) => {
    const game = new Game().import(sample('fudge-party.csv')).do('+10d', 'Edric buy Fly', wait)
    return game.do('Edric study all').character('Edric').task.seconds / 3600
  }
  // Sleep, Web and Fireball lapse 20 days after Fly is bought, and take 6 hours. Fly takes 3.
  expect([hours('+12d23h59m'), hours('+13d')]).toEqual([9, 6])
})

test('the offer to study says whether it takes what is due or the whole book', () => {
  const offer = (...lines) => {
    const game = new Game().import(sample('fudge-party.csv')).do('Edric resting', ...lines)
    return studyOffer(game.campaign, game.character('Edric'))
  }
  // Sleep, Web and Fireball are of levels 1, 2 and 3.
  expect(offer()).toBe('Study the whole book: 6 h')
  expect(offer('+30d', 'Edric study Fireball', '+3h')).toBe('Study what is due: 3 h')
  expect(offer('Edric scribe Slow')).toBe('Then study what is due, or else the whole book')
})
