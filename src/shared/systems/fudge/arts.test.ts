import { expect, test } from 'vitest'
import { Game, sample } from '../../testing/game'
import { findSpell } from '../../world/spells/catalogue'
import { artName, artOf } from './arts'

test.each([
  ['Shield', 'Hearth'],
  ['Web', 'Web'],
  ['Identify', 'Lantern'],
  ['Sleep', 'Eagle'],
  ['Fireball', 'Flame'],
  ['Invisibility', 'Storm'],
  ['Chill Touch', 'Skull'],
  ['Wish', 'Forge'],
  ['Haste', 'Claw'],
  ['Spider Climb', 'Tree'],
])('by default %s belongs to the %s', (spell, art) => {
  const { campaign } = new Game()
  const rules = campaign.rules.fudge
  expect(artName(rules, artOf(rules, findSpell(campaign, spell)))).toBe(art)
})

test('a mage of Intelligence 0 may still hold one art beside the Forge', () => {
  const game = new Game().import(sample('fudge-party.csv')).edit('Edric', { int: 0 })
  game.do('Edric components +1500', 'Edric attune Skull', 'pass 70d')
  expect(game.who('Edric').fudge.arts).toEqual(['Forge', 'Skull'])
  expect(game.refusal('Edric attune Web')).toContain('the Forge and 1 other art')
})
