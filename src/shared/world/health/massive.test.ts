import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { outcomeWords } from '../casting/outcome-words'

const REMINDER = 'massive damage may call for Fortitude 15'

test.each([
  ['Brann damage 50', true],
  ['Fire Giant damage 34 cold', true],
  ['Sera damage 49', false],
  ['Brann damage 57', false],
  ['Brann damage 50 nonlethal', false],
  ['Fire Giant damage 60 fire', false],
  ['Ogre damage 60', false],
])('a blow of 50 or more that is survived reminds the GM of its save: %s', (line, isReminded) => {
  const game = sampleGame().do('add Fire Giant', 'add Ogre', line)
  expect(String(game.said).includes(REMINDER)).toBe(isReminded)
})

test('at a glance, one great blow is massive and two that add up to it are not', () => {
  const who = { id: 'c1', name: 'Brann' }
  const glance = (...amounts) =>
    outcomeWords([
      { type: 'attackDealt', who, on: [who] },
      ...amounts.map((amount) => ({ type: 'damaged', who, amount, hp: 9 })),
    ])[0].words
  expect(glance(50, 5)).toContain(REMINDER)
  expect(glance(30, 25)).not.toContain(REMINDER)
})
