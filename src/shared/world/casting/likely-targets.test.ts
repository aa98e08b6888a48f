import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { allCreatures } from '../creatures/people'
import { findSpell } from '../spells/catalogue'
import { likelyTargets } from './likely-targets'

const { campaign } = sampleGame().do('add Orc', 'add Troll', 'add Wolf ally', 'Orc down')
const SIDES = { Orc: 'fallen', Troll: 'foes' }

test.each([
  ['Ilsa', 'Fireball', 'foes friends fallen'],
  ['Ilsa', 'Haste', 'friends foes fallen'],
  ['Troll', 'Fireball', 'friends foes fallen'],
  ['Troll', 'Haste', 'foes friends fallen'],
  ['Troll', 'a breath', 'friends foes fallen'],
])('%s, with %s, is offered %s', (who, what, expected) => {
  const by = allCreatures(campaign).find(({ name }) => name === who)
  const sides = likelyTargets(campaign, by, findSpell(campaign, what)).map(
    ({ name }) => SIDES[name] ?? 'friends',
  )
  expect(sides.filter((side, index) => side !== sides[index - 1]).join(' ')).toBe(expected)
})
