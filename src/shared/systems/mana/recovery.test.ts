import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

test.each([
  [14, 'sleep', 10 + 2 + 1],
  [14, 'heavy', 2 + 2 + 1],
  [3, 'sleep', 10 - 4 + 1],
  [3, 'heavy', 1],
])(
  'under scaled recovery a bard 3 with Con %i, at %s, gains %i an hour: never below 1',
  (con, pace, gain) => {
    const game = sampleGame().edit('Wren', { con }).do('rule recovery scaled', `Wren ${pace}`, '+1h')
    expect(game.mana('Wren')).toBe(gain)
  },
)
