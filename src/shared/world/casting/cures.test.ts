import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { isDying } from '../creatures/body'

/** Overruled, since Tovan has neither the mana nor the list for some of these. */
const castOnSera = (game, spell) => game.do(`Tovan cast ${spell} on Sera total 40 anyway`)

test.each([
  ['Restoration', 0],
  ['Greater Restoration', 0],
  ['Limited Wish', 0],
  ['Wish', 0],
  ['Miracle', 0],
  ['Lesser Restoration', 8],
  ['Heal', 8],
])('%s leaves %i of 8 Con damage', (spell, left) => {
  expect(castOnSera(sampleGame().edit('Sera', { conDamage: 8 }), spell).who('Sera').conDamage).toBe(left)
})

test.each([
  ['Cure Minor Wounds', false],
  ['Mass Cure Light Wounds', false],
  ['Heal', false],
  ['Mass Heal', false],
  ['Heal Mount', true],
  ['Inflict Minor Wounds', true],
])('after %s, dying is %s', (spell, dying) => {
  expect(isDying(castOnSera(sampleGame().do('Sera damage 45'), spell).character('Sera'))).toBe(dying)
})

test('a cure does not raise the dead', () => {
  const game = castOnSera(sampleGame().edit('Sera', { conDamage: 14 }), 'Restoration')
  expect(game.who('Sera')).toMatchObject({ status: 'dead', conDamage: 14 })
})
