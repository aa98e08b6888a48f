import { expect, test } from 'vitest'
import { copyingTerms } from './copying'

test.each([
  [0, { dc: 15, days: 1, pages: 1, gp: 100 }],
  [1, { dc: 16, days: 2, pages: 2, gp: 200 }],
  [9, { dc: 24, days: 10, pages: 18, gp: 1800 }],
])('copying a level %i spell takes %j', (level, terms) => {
  expect(copyingTerms(level)).toEqual(terms)
})
