import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { callingsOf } from './classes'

test.each([
  ['Wizard', 2 * 1 + 25, 5],
  ['Sorcerer', 2 * 3 + 25, 5],
  ['Bard', 2 * 3 + 25, 5],
  ['Cleric', 2 * 2 + 25 + 22, 5],
  ['Druid', 2 * 2 + 25, 5],
  ['Paladin', 2 * 2 + 5, 2],
  ['Ranger', 2 * 2 + 5, 2],
])('a %s 5 with Int 12, Wis 14 and Cha 16 has %i mana and caster level %i', (name, max, casterLevel) => {
  const game = new Game().import(`Name,Class,Level,Int,Wis,Cha\nAda,${name},5,12,14,16`)
  expect(game.who('Ada').mana.max).toBe(max)
  expect(callingsOf(game.campaign.rules.mana, game.character('Ada'))).toMatchObject([{ casterLevel }])
})
