import { expect, test } from 'vitest'
import { classesMeant } from './newcomer'

const OFFERED = ['Wizard', 'Bard', 'Barbarian', 'Cleric', 'Fighter', 'Monk', 'Rogue']

test.each([
  ['wiz', 'Wizard'],
  ['clerc', 'Cleric'],
  ['figther 3', 'Fighter'],
  ['rouge', 'Rogue'],
  ['bar', 'bar'],
  ['Mink', 'Mink'],
  ['Warlock', 'Warlock'],
  ['Knight', 'Knight'],
])('a new character typed as “%s” is a %s', (typed, meant) => {
  expect(classesMeant(typed, OFFERED).map(({ name }) => name)).toEqual([meant])
})
