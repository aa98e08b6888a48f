import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { upgradeParty } from './upgrade-party'

const STEPS = [
  { character: (one) => ({ ...one, dex: 10 }), item: ({ gp }) => ({ value: gp }) },
  {
    character: (one) => ({ ...one, name: one.name.toUpperCase() }),
    effect: (one) => ({ ...one, modifiers: [] }),
    keys: { spells: (grimoire) => ({ grimoire }) },
    added: { bestiary: {} },
  },
]

const exact = (name, more = {}) => ({ clock: 60, character: { name }, items: [], ...more })

test('each block is upgraded from its own format, and the public figures are left alone', () => {
  const party = {
    version: 1,
    characters: [
      { name: 'Ilsa', hp: { current: 3 }, exact: exact('Ilsa', { items: [{ gp: 20 }, { gp: 10 }] }) },
      { name: 'Oak', exact: exact('Oak', { format: 2 }) },
      { name: 'Wren', exact: exact('Wren', { format: 3 }) },
      { name: 'Mule' },
    ],
    setting: { clock: 60, spells: {}, stash: [{ gp: 5 }], effects: [{ name: 'Torch' }] },
  }
  expect(upgradeParty(party, STEPS).json).toEqual({
    version: 1,
    characters: [
      {
        name: 'Ilsa',
        hp: { current: 3 },
        exact: {
          format: 3,
          clock: 60,
          character: { name: 'ILSA', dex: 10 },
          items: [{ value: 20 }, { value: 10 }],
        },
      },
      { name: 'Oak', exact: exact('OAK', { format: 3 }) },
      { name: 'Wren', exact: exact('Wren', { format: 3 }) },
      { name: 'Mule' },
    ],
    setting: {
      ...{ format: 3, clock: 60, grimoire: {}, bestiary: {} },
      ...{ stash: [{ value: 5 }], effects: [{ name: 'Torch', modifiers: [] }] },
    },
  })
})

test.each([
  [{ characters: [{}, { exact: { format: 4 } }] }, 'newer', 'the “exact” of character 2, in format 4'],
  [{ characters: [], setting: { format: 9 } }, 'newer', 'the “setting”, in format 9'],
  [{ characters: [], setting: { format: '2' } }, 'invalid', 'must be a whole number'],
  [{ characters: [{ exact: exact(7) }] }, 'invalid', 'the “exact” of character 1 is missing or wrong'],
])('%j is refused, with its place', (party, code, words) => {
  expect(upgradeParty(party, STEPS)).toMatchObject({ code, message: expect.stringContaining(words) })
})

test('junk is handed on or refused, and never taken for a refusal of ours', async () => {
  const junk = fc.jsonValue({ maxDepth: 2 })
  const block = fc.record({ character: junk, items: junk, stash: junk, effects: junk }, { requiredKeys: [] })
  const part = fc.oneof(junk, block)
  const party = fc.record({ characters: fc.array(fc.oneof(junk, fc.record({ exact: part }))), setting: part })
  await fc.assert(
    fc.property(fc.oneof(junk, party), (json) => {
      const outcome = upgradeParty(json, STEPS)
      return 'json' in outcome || outcome.code === 'invalid'
    }),
    { seed: 1 },
  )
  expect(upgradeParty({ kind: 'refusal' })).toEqual({ json: { kind: 'refusal' } })
})
