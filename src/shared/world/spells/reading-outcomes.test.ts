import { expect, test } from 'vitest'
import { parseOutcomes } from './reading-outcomes'

test('the words that an effect keeps of an outcome fit a name', () => {
  const { outcomes } = parseOutcomes(`+2 saves against ${'x'.repeat(300)} | grants dark\u0007vision`)
  expect(outcomes).toMatchObject([
    { modifier: { when: `against ${'x'.repeat(192)}` } },
    { defence: 'dark vision' },
  ])
})
