import { expect, test } from 'vitest'
import { changeWords } from './events'

test.each([
  ['8', 'Spellcraft 8; Knowledge: religion 0', 'Ranks 8 → Spellcraft 8, Knowledge: religion 0'],
  [
    'Spellcraft 8; Perform 2',
    'Spellcraft 8; Knowledge: nature 1',
    'Ranks + Knowledge: nature 1, − Perform 2',
  ],
])('a list that goes from “%s” to “%s” is told plainly', (from, to, words) => {
  expect(changeWords({ header: 'Ranks', from, to })).toBe(words)
})
