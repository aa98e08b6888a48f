import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { columnFor } from './columns'
import { typedEdit } from './typed'

const emptied = (game, header) => typedEdit(game.character('Ilsa'), columnFor(header), '')

test.each(['Temp HP', 'Nonlethal', 'Negative levels', 'Con damage'])('an emptied %s is none', (header) => {
  const game = sampleGame().do(`Ilsa set ${header} 2`)
  expect(game.refusal(`Ilsa set ${header}`)).toBeTruthy()
  expect(game.do(emptied(game, header)).said).toContain(`${header} 2 → 0`)
})

test('a figure that must be known says that it cannot be blank', () => {
  expect(emptied(sampleGame(), 'Fortitude').message).toBe('A blank is not a whole number.')
})
