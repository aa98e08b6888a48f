import { expect, test } from 'vitest'
import { Game } from '../../testing/game'

test('a figure may have its modifier, or a remark, in brackets', () => {
  const game = new Game().import('Name,Class,Str,AC\nBrann,Fighter 5,16 (+3),"18 (touch 12, flat-footed 16)"')
  expect(game.character('Brann')).toMatchObject({ str: 16, ac: 18 })
})

test('but a second number alone is refused', () => {
  expect(() => new Game().import('Name,Class,Str\nBrann,Fighter 5,14 (18)')).toThrow(/Str/)
})
