import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { isDying } from '../creatures/body'

const dying = (...lines) =>
  isDying(
    sampleGame()
      .do('Ilsa damage 29', ...lines)
      .character('Ilsa'),
  )

test('any healing stabilises, though it leaves her below 0', () => {
  expect([dying(), dying('Ilsa heal 1')]).toEqual([true, false])
})

test('a new wound starts the bleeding again', () => {
  expect([dying('Ilsa stable'), dying('Ilsa stable', 'Ilsa damage 1')]).toEqual([false, true])
})
