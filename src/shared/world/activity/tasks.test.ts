import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

test('starting a task ends bed rest', () => {
  expect(sampleGame().do('Ilsa bedrest', 'Ilsa copy Fly').character('Ilsa').bedRest).toBeNull()
})
