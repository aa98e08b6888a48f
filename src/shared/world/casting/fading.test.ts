import { describe, expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { hp, withDice } from '../../testing/spells'

describe('Enervation’s negative levels', () => {
  const RAY = 'Mage cast Enervation on Brann cl 7 for 2'
  const struck = () => sampleGame().do('add Mage', RAY)
  const levels = (game) => game.who('Brann').negativeLevels

  test('fade after an hour a level, and call for no save', () => {
    const game = struck().do('+6h59m')
    expect([levels(game), hp(game, 'Brann')]).toEqual([2, 37])
    expect(game.do('+1d').said).not.toContain('save')
    expect([levels(game), hp(game, 'Brann')]).toEqual([0, 47])
  })

  test('leave one who is edited out of the effect, and no one else', () => {
    const game = struck()
    const [effect] = Object.keys(game.campaign.effects)
    expect(levels(game.do({ type: 'editEffect', effect, name: 'Ray' }))).toBe(2)
    game.do({ type: 'editEffect', effect, on: [game.character('Sera').id] })
    expect([levels(game), hp(game, 'Brann')]).toEqual([0, 47])
  })

  test('add up, and each ray’s fade in their own time', () => {
    const game = struck().do('+1h', RAY)
    expect([levels(game), levels(game.do('+6h')), levels(game.do('+1h'))]).toEqual([4, 2, 0])
  })

  test('leave a wight’s behind, though they were cured first', () => {
    expect(levels(struck().do('Brann drain 1 level', '+7h'))).toBe(1)
    expect(levels(struck().do('Brann restore', '+1m', 'Brann drain 1 level', '+7h'))).toBe(1)
  })

  test('are beyond a dispel, as the spell is instantaneous', () => {
    expect(levels(withDice(struck(), 20).do('Mage cast Dispel Magic on Brann cl 10'))).toBe(2)
  })

  test('bring nobody back whom they killed', () => {
    expect(struck().do(RAY, 'Brann drain 1 level', '+1d').who('Brann').conditions).toEqual(['dead'])
  })

  test('are not like Energy Drain’s, which stay', () => {
    expect(levels(withDice(sampleGame(), 1).do('add Mage', 'Mage cast Energy Drain on Brann', '+2d'))).toBe(2)
  })
})
