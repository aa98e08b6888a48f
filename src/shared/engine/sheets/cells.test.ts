import { expect, test } from 'vitest'
import { makeList, meansNothing, parseList, parseWhole } from '../../base/cells'
import { parseClasses } from '../../world/sheets/cells'

test.each([
  ['+3', 3],
  ['−1', -1],
  ['(2)', -2],
  ['5.0', 5],
  ['1,200', 1200],
  ['1 200', 1200],
  ['5th', 5],
  ['1.2E+03', 1200],
])('%s is a whole number', (text, value) => {
  expect(parseWhole(text)).toBe(value)
})

test.each(['2.5', '12/24', 'abc'])('%s is not a whole number', (text) => {
  expect(parseWhole(text).message).toBe(`“${text}” is not a whole number.`)
})

test('a refusal quotes only the start of a long cell', () => {
  expect(parseWhole('x'.repeat(5000)).message.length).toBeLessThan(100)
})

test.each(['Wizard 3 / Fighter 2', 'Wizard3/Fighter2', 'Wizard 3, Fighter 2', 'Wizard 3; Fighter 2'])(
  '%s is two classes',
  (text) => {
    expect(parseClasses(text)).toEqual([
      { name: 'Wizard', level: 3 },
      { name: 'Fighter', level: 2 },
    ])
  },
)

test('commas split a list, but not the name of a spell', () => {
  expect(parseList('Web, Restoration, Lesser, Sleep')).toEqual(['Web', 'Restoration, Lesser', 'Sleep'])
})

test.each(['a;b', 'a,b', 'a\\', 'a\\,b', '-'])('the lone entry %s comes back whole', (entry) => {
  const cell = makeList([entry])
  expect([parseList(cell), meansNothing(cell)]).toEqual([[entry], false])
})
