import { expect, test } from 'vitest'
import { newCampaign } from '../../engine/campaign'
import { conditionCard } from './condition-cards'
import { indexTopics } from './topics'

const { search, called } = indexTopics(newCampaign('Test'))
const found = (typed) => search(typed).map(({ kind, name }) => `${kind} ${name}`)

test.each([
  ['troll', 'monster Troll'],
  ['wights', 'monster Wight'],
  ['flat footed', 'condition Flat-footed'],
  ['naus', 'condition Nauseated'],
  ['grappled', 'condition Grappling'],
  ['look up troll', 'monster Troll'],
  ['grab', 'rule Improved grab'],
  ['missile mag', 'spell Magic Missile'],
  ['melf', 'spell Acid Arrow'],
  ['ireball', 'spell Fireball'],
])('“%s” finds the %s first', (typed, first) => {
  expect(found(typed)[0]).toBe(first)
})

test('a name that two things bear finds both, once each', () => {
  expect(found('energy drain')).toEqual(['rule Energy drain', 'spell Energy Drain'])
})

test('two letters, or a line about someone, find nothing', () => {
  expect([found('tr'), found('ilsa damage 7'), found('---')]).toEqual([[], [], []])
})

test('a stat block’s words lead to their rule, but half a name leads nowhere', () => {
  expect(called('regeneration 5', ['rule']).name).toBe('Regeneration')
  expect(called('Rending Song', ['rule'])).toBeUndefined()
  expect(called('Fire', ['spell'])).toBeUndefined()
  expect(called('poison', ['rule', 'spell']).kind).toBe('rule')
  expect(called('Poison', ['spell']).kind).toBe('spell')
})

test('a condition’s card tells what is applied from what is left to the GM', () => {
  const { applied, left } = conditionCard('blinded')
  expect(applied).toEqual([expect.stringMatching(/^−2 ac$/i), 'No Dex bonus to AC'])
  expect(left).toContain('50% miss chance')
})
