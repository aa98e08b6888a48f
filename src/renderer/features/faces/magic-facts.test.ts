import { expect, test } from 'vitest'
import { HOUR } from '@shared/base/units'
import { newCampaign } from '@shared/engine/campaign'
import { plainFacts } from './magic-facts'

const campaign = newCampaign('Test')

test('a system with only a pool gets a gauge of it', () => {
  const system = { reserve: () => ({ name: 'grit', current: 3, max: 8 }) }
  expect(plainFacts(system, campaign, {})).toMatchObject({
    gauge: { name: 'grit', current: 3, max: 8 },
    rate: null,
  })
})

test('a pool that refills says when it will be full', () => {
  const system = {
    reserve: () => ({ name: 'grit', current: 3, max: 8 }),
    fullAt: () => campaign.clock + 2 * HOUR,
  }
  expect(plainFacts(system, campaign, {}).rate).toEqual({ text: 'full in 2 h', why: 'Full at 10:00.' })
})
