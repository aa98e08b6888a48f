import { expect, test } from 'vitest'
import { Game, sample } from '../../testing/game'

test('a figure may have its modifier, or a remark, in brackets', () => {
  const game = new Game().import('Name,Class,Str,AC\nBrann,Fighter 5,16 (+3),"18 (touch 12, flat-footed 16)"')
  expect(game.character('Brann')).toMatchObject({ str: 16, ac: 18 })
})

test('but a second number alone is refused', () => {
  expect(() => new Game().import('Name,Class,Str\nBrann,Fighter 5,14 (18)')).toThrow(/Str/)
})

test('at a Fudge table, a wizard is a mage, unless the sheet has mana or gems', () => {
  const game = new Game()
    .import(sample('fudge-party.csv'))
    .import('Name,Class,Gems\nIlsa,Wizard 5,Opal 60 gp\nNan,Wizard,')
  expect(['Ilsa', 'Nan'].map((name) => game.character(name).magic.system)).toEqual(['mana', 'fudge'])
})
