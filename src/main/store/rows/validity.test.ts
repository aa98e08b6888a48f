import { expect, test } from 'vitest'
import { z } from 'zod'
import { staysValid } from './validity'

const span = z.object({ from: z.int(), to: z.int() }).refine(({ from, to }) => from <= to)
const camp = z.object({
  gold: z.int().min(0),
  cook: z.string().optional(),
  watches: z.record(z.string().max(5), span),
})
const was = { gold: 3, cook: 'Oak', watches: { Ilsa: { from: 1, to: 2 } } }

test.each([
  ['a figure in range', { ...was, gold: 0 }, true],
  ['an optional field taken away', { gold: 3, watches: was.watches }, true],
  ['a new key', { ...was, watches: { ...was.watches, Wren: { from: 2, to: 3 } } }, true],
  ['a figure out of range', { ...was, gold: -1 }, false],
  ['a field that must be there taken away', { gold: 3 }, false],
  ['a new key that is too long', { ...was, watches: { Ilsabet: { from: 1, to: 2 } } }, false],
  ['a field that breaks a rule about the whole', { ...was, watches: { Ilsa: { from: 3, to: 2 } } }, false],
  ['a list for a record', { ...was, watches: [] }, false],
])('with %s', (_, value, isValid) => {
  expect(staysValid(camp)(value, was)).toBe(isValid)
})

test('a new row is checked whole', () => {
  expect(staysValid(camp)(was, undefined)).toBe(true)
  expect(staysValid(camp)({ ...was, gold: 0.5 }, undefined)).toBe(false)
})
