import { expect, test } from 'vitest'
import { explain } from '../explained'
import { Game, sampleGame } from '../testing/game'
import { maxMana } from './pool'

test.each([
  ['Ilsa', {}, 31],
  ['Ilsa', { abilityTerm: 'score' }, 59],
  ['Ilsa', { abilityTerm: 'withCon' }, 30],
  ['Tovan', {}, 53],
  ['Tovan', { domainMana: 'latest' }, 42],
  ['Wren', {}, 21],
  ['Oak', {}, 24],
  ['Sera', {}, 9],
])('%s under %j has at most %i', (name, rules, max) => {
  expect(sampleGame().withRules('mana', rules).who(name).mana.max).toBe(max)
})

test.each([
  ['Paladin 4', 14, { current: 6, max: 6 }],
  ['Paladin 3', 14, null],
  ['Ranger 6', 14, { current: 11, max: 11 }],
  ['Cleric 17', 20, { current: 320, max: 320 }],
  ['Druid 1', 1, { current: 0, max: 0 }],
  ['Fighter 9', 18, null],
  // One pool: Int 17 beats Wis 14, both classes bring dice, and the cleric level its domain mana.
  ['Mage 2 / Cleric 1', 14, { current: 25, max: 25 }],
  ['Cleric 1 / Wizard 2', 14, { current: 25, max: 25 }],
  // 2.5 + 2.5 is summed before it is rounded.
  ['Paladin 4 / Ranger 4', 10, { current: 5, max: 5 }],
])('%s with Wis %i', (classes, wis, mana) => {
  expect(new Game().import(`Name,Class,Wis,Int\nA,${classes},${wis},17`).who('A').mana).toEqual(mana)
})

test('the maximum explains itself', () => {
  const game = sampleGame()
  expect(explain(maxMana(game.campaign.rules.mana, game.character('Tovan')))).toMatch(
    /^53 = 6 Wis \+ 25 dice \+ 22 domain\. Setting: /,
  )
})

test('mana rises with the maximum, and is only capped when it falls', () => {
  const game = sampleGame().do('Ilsa mana 20')
  expect(game.edit('Ilsa', { int: 19 }).who('Ilsa').mana).toEqual({ current: 22, max: 33 })
  expect(game.edit('Ilsa', { int: 15 }).who('Ilsa').mana).toEqual({ current: 22, max: 29 })
  expect(game.edit('Ilsa', { level: 1 }).who('Ilsa').mana).toEqual({ current: 9, max: 9 })
})
