import { expect, test } from 'vitest'
import { sampleGame } from '../testing/game'

test('every check of one dispel is told, however many there are', () => {
  const spells = ['Haste', 'Heroism', 'Mage Armor', 'Barkskin']
  const game = sampleGame().do('add Mage', ...spells.map((spell) => `Mage cast ${spell} on Brann`))
  expect(game.do('Mage cast Dispel Magic on Brann').said.match(/dispel check/g)).toHaveLength(4)
})

test('one person’s healing at many dawns is told once', () => {
  const { said } = sampleGame().do('Brann damage 25', 'pass 6d')
  expect(said.match(/Brann heals.*/g)).toEqual([expect.stringContaining('The last of 5 times')])
})
