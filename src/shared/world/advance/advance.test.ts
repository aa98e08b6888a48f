import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { anyPlay, anySeconds, played } from '../../testing/generated'

describe('Ilsa, at 0 of 31', () => {
  test.each([
    [['Ilsa sleep', '+3h'], 30],
    [['Ilsa sleep', '+3h', '+359s'], 30],
    [['Ilsa sleep', '+3h', '+6m'], 31],
    [['+11m'], 0],
    [['+11m', '+1m'], 1],
    [['Ilsa sleep', '+3m', 'Ilsa light', '+6m'], 1],
    [['Ilsa heavy', '+300r'], 1],
  ])('after %j has %i', (lines, mana) => {
    expect(
      sampleGame()
        .do('Ilsa mana 0', ...lines)
        .mana('Ilsa'),
    ).toBe(mana)
  })
})

test('a full pool banks nothing', () => {
  expect(sampleGame().do('+1d', 'Ilsa cast Magic Missile roll 10', '+11m').mana('Ilsa')).toBe(27)
})

test('scaled rates gain the Con modifier and half the casting level, and never fall below 1', () => {
  const game = sampleGame().withRules('mana', { recovery: 'scaled' }).edit('Wren', { con: 3 })
  game.do('Ilsa mana 0', 'Wren heavy', '+1h')
  expect([game.mana('Ilsa'), game.mana('Wren')]).toEqual([5 + 2 + 2, 1])
})

test('what falls due is logged at its own second, the last one included', () => {
  const game = sampleGame().do('Tovan sleep', 'Wren sleep', '+126m')
  expect(
    game.events.filter(({ type }) => type === 'full').map(({ who, at }) => [who.name, at - 8 * 3600]),
  ).toEqual([
    ['Tovan', 78 * 60],
    ['Wren', 126 * 60],
  ])
})

test('"to" a time is the next one strictly ahead', () => {
  expect(sampleGame().do('to 08:00').campaign.clock).toBe(32 * 3600)
  expect(sampleGame().do('to dawn').campaign.clock).toBe(30 * 3600)
  expect(sampleGame().do('to 2:30pm').time).toBe('14:30:00')
})

test('the activity in force follows its causes, and the chosen one comes back', () => {
  const game = sampleGame().do('Ilsa heavy', 'Ilsa damage 25')
  expect(game.who('Ilsa')).toMatchObject({ activity: 'sleep', status: 'unconscious' })
  expect(game.do('Ilsa heal 1').who('Ilsa')).toMatchObject({ activity: 'heavy', status: 'ok' })
  expect(game.do('Ilsa mana 0', 'Ilsa damage 10', '+9d').who('Ilsa')).toMatchObject({
    activity: 'none',
    status: 'dead',
    mana: { current: 0 },
  })
})

test.each(['Ilsa cast Shield roll 10', 'Ilsa damage 1'])('a sleeper wakes on “%s”', (line) => {
  expect(sampleGame().do('Ilsa sleep', line).who('Ilsa').activity).toBe('light')
})

describe('the law of the clock: a then b is a + b, with the same things falling due', () => {
  const fell = (game, steps) =>
    game.history
      .slice(-steps)
      .flatMap(({ events }) => events)
      .filter(({ type }) => !['advanced', 'recovered', 'rested', 'reserves'].includes(type))
  const by = (seconds) => ({ type: 'advance', seconds, fight: 'keep' })

  function expectAlike(game, a, b) {
    const [inTwo, inOne] = [game.copy().do(by(a), by(b)), game.copy().do(by(a + b))]
    expect(inTwo.campaign).toEqual(inOne.campaign)
    expect(fell(inTwo, 2)).toEqual(fell(inOne, 1))
  }

  test('after any play', async () => {
    await fc.assert(
      fc.property(anyPlay, anySeconds, anySeconds, (play, a, b) => expectAlike(played(play), a, b)),
      { seed: 20, numRuns: 150 },
    )
  })

  const RUNNING = [
    "tovan cast bear's endurance on ilsa roll 20 anyway",
    'ilsa damage 28',
    'tovan cast aid on wren roll 20 anyway',
    'wren damage 30 nonlethal',
    'oak asleep 90m',
    'sera drain 1 level',
    'sera damage 3 wis',
    'effect Blight 2h on brann -8 con',
    'brann damage 30',
    'ilsa cast acid arrow on sera roll 20 anyway',
  ]
  const SUMMONED = [
    ...['all init 5', 'add Troll init 1', 'fight'],
    "oak cast summon nature's ally I as Wolf roll 20 anyway",
    'wolf damage 3 nonlethal',
    'effect Glow 10m on wolf, troll +2 con',
  ]

  test.each([
    ['on the road', RUNNING],
    ['in a fight, with a summoned ally', [...SUMMONED, ...RUNNING]],
  ])('while modifiers, conditions and harm run out %s', async (_, lines) => {
    const game = sampleGame().do(...lines)
    await fc.assert(
      fc.property(anySeconds, anySeconds, (a, b) => expectAlike(game, a, b)),
      { seed: 21, numRuns: 40 },
    )
  })
})

test('what falls due in one second is told in the order that it began, even after an undo', () => {
  const game = sampleGame().do('effect Torch 1h', 'effect Fog 1h', 'alarm Bell in 1h', 'alarm Gong in 1h')
  game.do('dismiss torch', 'dismiss bell', 'undo', 'undo', '+2h')
  expect(game.said).toMatch(/Torch.*Fog/s)
  expect(game.said).toMatch(/Bell.*Gong/s)
})
