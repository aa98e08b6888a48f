import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

test.each([[['fight']], [['fight', 'remove Ilsa', 'Ilsa bedrest', 'add Ilsa']]])(
  '%j ends bed rest',
  (lines) => {
    expect(
      sampleGame()
        .do('Ilsa bedrest', ...lines)
        .character('Ilsa').bedRest,
    ).toBeNull()
  },
)
