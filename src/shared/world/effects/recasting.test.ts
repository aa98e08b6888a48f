import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

test('a longer timer outlasts a new cast, unless it is paused', () => {
  const recast = (...lines) =>
    sampleGame()
      .do('effect Haste 10r on Oak', ...lines, 'Ilsa cast Haste on Oak roll 9')
      .who('Oak').effects
  expect(recast()).toEqual([{ name: 'Haste', secondsLeft: 60 }])
  expect(recast('pause Haste')).toEqual([{ name: 'Haste', secondsLeft: 30 }])
})
