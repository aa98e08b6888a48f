import { freeze, produce } from 'immer'
import { expect, test, vi } from 'vitest'
import { perPart, valuesWhere } from './plain'

const camp = () => freeze({ purses: { ilsa: { gold: 3 }, oak: { gold: 0 } } }, true)

test('an answer is kept while its part is unchanged, and never outlives a change', () => {
  const count = vi.fn((purses) => purses.ilsa.gold + purses.oak.gold)
  const goldIn = perPart(count)
  const before = camp()
  const after = produce(before, (draft) => {
    expect([goldIn(before.purses), goldIn(draft.purses)]).toEqual([3, 3])
    expect(count).toHaveBeenCalledOnce()
    draft.purses.oak.gold = 4
    expect(goldIn(draft.purses)).toBe(7)
    draft.purses.oak.gold = 5
    expect(goldIn(draft.purses)).toBe(8)
  })
  expect([goldIn(before.purses), goldIn(after.purses)]).toEqual([3, 8])
})

test('nothing is kept for a part that can still be changed in place', () => {
  const goldIn = perPart((purse) => purse.gold)
  const purse = { gold: 3 }
  expect(goldIn(purse)).toBe(3)
  purse.gold = 4
  expect(goldIn(purse)).toBe(4)
})

test('what is picked from a draft can be changed', () => {
  const after = produce(camp(), (draft) => {
    for (const purse of valuesWhere(draft.purses, ({ gold }) => gold > 0)) purse.gold -= 1
  })
  expect(after.purses).toEqual({ ilsa: { gold: 2 }, oak: { gold: 0 } })
})
