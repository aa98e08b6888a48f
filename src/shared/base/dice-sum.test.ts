import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeDiceSum, parseAmount, parseDiceSum, rollSum } from './dice-sum'

const term = fc.record({
  minus: fc.constantFrom('', '', '-', '−'),
  gap: fc.constantFrom('', ' '),
  count: fc.integer({ min: 1, max: 100 }),
  sides: fc.oneof(fc.constantFrom(null, '%', 'F', 'f'), fc.integer({ min: 1, max: 1000 })),
})

const write = (terms) =>
  terms
    .map(({ minus, gap, count, sides }, at) => {
      const body = sides === null ? count : `${count === 1 && gap ? '' : count}d${sides}`
      return `${gap}${minus || (at > 0 ? '+' : '')}${gap}${body}`
    })
    .join('')

/** What the terms come to, if every die shows its lowest face or every die its highest. */
function worth(terms, high) {
  const face = (sides) => (/f/i.test(sides) ? (high ? 1 : -1) : high ? (sides === '%' ? 100 : sides) : 1)
  let sum = 0
  for (const { minus, count, sides } of terms)
    sum += (minus ? -count : count) * (sides === null ? 1 : face(sides))
  return sum
}

test('any sum comes to what its terms are worth, and reads back as it is written', () => {
  fc.assert(
    fc.property(fc.array(term, { minLength: 1, maxLength: 8 }), (terms) => {
      const sum = parseDiceSum(write(terms))
      expect([rollSum(sum, () => 1), rollSum(sum, (sides) => sides)]).toEqual([
        worth(terms, false),
        worth(terms, true),
      ])
      expect(parseDiceSum(makeDiceSum(sum))).toEqual(sum)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a jumble is a sum only if every piece between its signs is a number or dice', () => {
  const jumble = fc.string({ unit: fc.constantFrom(...'0126dd%f+- x.'), maxLength: 8 })
  fc.assert(
    fc.property(jumble, (text) => {
      const pieces = text.replace(/^ *[+-]/, '').split(/[+-]/)
      const isSum = pieces.every((piece) => /^(\d+|\d*d(\d+|%|f))$/.test(piece.trim()))
      expect(parseDiceSum(text) !== undefined).toBe(isSum)
    }),
    { seed: 2, numRuns: 5000 },
  )
})

test('a sum of long numbers is exact', () => {
  expect(parseAmount('99999999999999999999-99999999999999999998')).toBe(1)
})
