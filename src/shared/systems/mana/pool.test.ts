import { describe, expect, test } from 'vitest'
import { explain } from '../../base/explained'
import { Game, sampleGame } from '../../testing/game'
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

describe('a typed maximum', () => {
  const newWizard = () => new Game().import('Name,Class\nPip,Wizard').do('Pip set max mana 13')
  const dice = (game, roll) => ({
    type: 'setManaRoll',
    who: game.character('Pip').id,
    className: 'Wizard',
    level: 1,
    roll,
  })

  test('stays while the score and the dice that explain it are filled in', () => {
    const game = newWizard()
    expect(game.who('Pip').sheet.adjustment).toBe(13 - 4 - 5)
    game.do('Pip set int 17', dice(game, 7))
    expect(game.who('Pip').sheet).toMatchObject({ mana: 13, maxMana: 13, adjustment: 0 })
    expect(game.character('Pip').offered).toBeUndefined()
  })

  test('is offered a true gain, and grows with a level', () => {
    const game = sampleGame().do('Ilsa set max mana 41', 'Ilsa set int 19')
    expect(game.who('Ilsa').mana.max).toBe(41)
    expect(game.said).toContain('the sheet offers Max mana 41 → 43')
    game.do({ type: 'takeOffer', who: game.character('Ilsa').id }, 'Ilsa level up roll 8')
    expect(game.who('Ilsa').mana).toEqual({ current: 51, max: 51 })
  })

  test('moves again once the adjustment itself is typed', () => {
    const game = newWizard().do('Pip set adjustment +1', 'Pip set int 17')
    expect(game.who('Pip').mana.max).toBe(6 + 5 + 1)
  })
})
