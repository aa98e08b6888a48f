import * as fc from 'fast-check'
import { applyPatches, enablePatches } from 'immer'
import { expect, test } from 'vitest'
import { patchesBetween } from './patches'

enablePatches()

test('the patches between two values turn the one into the other', async () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('json'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'length'), tie('json'), { noNullPrototype: true }),
    ),
  }))
  await fc.assert(
    fc.property(json, json, (from, to) => {
      expect(applyPatches({ row: from }, patchesBetween({ row: from }, { row: to }))).toEqual({ row: to })
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('they touch only what differs', () => {
  const from = { roster: ['c1', 'c2', 'c3'], c1: { name: 'Ilsa', wounds: 0, cut: 4 } }
  const to = { roster: ['c2', 'c3'], c1: { name: 'Ilsa', wounds: 7, cut: undefined } }
  expect(patchesBetween(from, to)).toEqual([
    { op: 'remove', path: ['roster', 0] },
    { op: 'replace', path: ['c1', 'wounds'], value: 7 },
    { op: 'remove', path: ['c1', 'cut'] },
  ])
})

test('a spell may be called Constructor', () => {
  const states = [{}, { constructor: { level: 1 } }, { constructor: { level: 2 } }].map((spells) => ({
    spells,
  }))
  for (const from of states)
    for (const to of states)
      expect(JSON.stringify(applyPatches(from, patchesBetween(from, to)))).toBe(JSON.stringify(to))
})
