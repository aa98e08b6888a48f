import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { exactTime } from '../../base/time-of-day'
import { comingUp } from '../../features/previews/coming-up'
import { Game, sample, sampleGame } from '../../testing/game'

const hurt = () => sampleGame().edit('Sera', { conDamage: 8 }).do('Sera damage 21')
const harm = (game, name = 'Sera') => [game.who(name).conDamage, game.character(name).wounds]

test.each([
  [['to dawn'], [7, 21]],
  [
    ['to 02:00', 'Sera sleep', 'to dawn'],
    [7, 16],
  ],
  [
    ['to 02:01', 'Sera sleep', 'to dawn'],
    [7, 21],
  ],
  [
    ['Sera sleep', '+2h', 'Sera light', 'to 04:00', 'Sera sleep', 'to dawn', 'Sera light', 'to dawn'],
    [6, 16],
  ],
  [
    ['Sera sleep', 'Sera bedrest', 'to dawn', 'to dawn'],
    [5, 6],
  ],
  [
    ['to 06:00', 'Sera bedrest care', 'to dawn'],
    [3, 1],
  ],
  [
    ['Sera bedrest', 'to dawn', 'Sera cast level 0 roll 20', 'to dawn'],
    [6, 21],
  ],
])('from 8 Con damage and 21 wounds, %j leaves %j', (lines, left) => {
  expect(harm(hurt().do(...lines))).toEqual(left)
})

test('hit points move with the maximum, down and back up, and keep 1 a level', () => {
  const game = sampleGame().do('Ilsa damage 4').edit('Ilsa', { conDamage: 3 })
  expect(game.who('Ilsa').hp).toEqual({ current: 10, max: 14 })
  expect(game.edit('Ilsa', { conDamage: 13 }).who('Ilsa').hp).toEqual({ current: 1, max: 5 })
  expect(game.do('Ilsa restore').who('Ilsa').hp).toEqual({ current: 20, max: 24 })
})

test.each([
  [24, 'ok'],
  [25, 'unconscious'],
  [33, 'unconscious'],
  [34, 'dead'],
])('%i damage leaves Ilsa %s', (amount, status) => {
  expect(sampleGame().do(`Ilsa damage ${amount}`).who('Ilsa').status).toBe(status)
})

test('the unconscious sleep, heal and wake; the dead do not', () => {
  const game = sampleGame().do('Ilsa damage 30', 'Wren damage 30', '+2d')
  expect([game.who('Ilsa').hp.current, game.who('Ilsa').status, game.who('Wren').hp.current]).toEqual([
    4,
    'ok',
    -14,
  ])
})

test('Restoration cures in the same act; Lesser Restoration says why it does not', () => {
  const game = hurt().do('Tovan cast lesser restoration on Sera roll 20')
  expect(game.said).toContain('cannot cure Con damage from channeling')
  expect(harm(game.do('Tovan cast Restoration on Sera roll 1 save 20'))).toEqual([8, 21])
  expect(harm(game.do('Tovan cast Restoration on Sera roll 20'))).toEqual([0, 21])
})

test('a long convalescence is one short summary', () => {
  expect(
    hurt()
      .do('Sera sleep', '+30d')
      .said.match(/Sera heals/g),
  ).toHaveLength(1)
})

test('a cure stops the bleeding at once, however little it heals', () => {
  const game = sampleGame().do('Oak damage 30', 'Tovan cast Cure Light Wounds on Oak roll 9 for 2')
  expect(game.who('Oak')).toMatchObject({ hp: { current: -2 }, conditions: ['stable'] })
})

describe('a sleep that runs through dawn', () => {
  const healedAt = (game, name) =>
    game.history
      .flatMap(({ events }) => events)
      .filter(({ type, who, hp }) => type === 'mended' && who.name === name && hp > 0)
      .map(({ at }) => exactTime(at))

  test('the first watcher heals though an ambush made the night 18 seconds longer', () => {
    const game = sampleGame().do('to 22:00', 'all damage 9', 'rest watch tovan, ilsa until 01:00')
    game.do('fight', '+2r', 'end', 'resume')
    expect([healedAt(game, 'Tovan'), healedAt(game, 'Ilsa')]).toEqual([['06:00:18'], ['06:00:00']])
    expect(game.who('Tovan').hp.current).toBe(36 - 9 + 5)
  })

  test.each([
    [['rest'], ['07:00:00']],
    [['rest 239m'], []],
    [['rest until 06:30', 'Brann damage 1', '+10m', 'resume'], ['07:10:00']],
    [['rest 8h watch Ilsa, Tovan, Wren, Brann'], ['07:00:00']],
    [['Brann sleep', 'to 06:30', 'Brann light', '+1s', 'Brann sleep', '+2h'], []],
    [['Brann sleep', 'to 05:30', 'Brann light', 'to 06:30', 'Brann sleep', '+3h'], []],
    [
      ['Brann sleep', '+2d'],
      ['07:00:00', '06:00:00'],
    ],
    [['Brann bedrest', '+1d', 'Brann sleep', '+8h'], ['06:00:00']],
  ])('from 03:00, %j heals at %j', (lines, times) => {
    expect(healedAt(sampleGame().do('to 03:00', 'Brann damage 40', ...lines), 'Brann')).toEqual(times)
  })

  test('Con returns at dawn all the same, care doubles both, and both are seen coming', () => {
    const game = hurt().do('to 03:00', 'Sera sleep', 'Sera bedrest care')
    const coming = comingUp(game.campaign).map(({ at, label }) => `${exactTime(at)} ${label}`)
    expect(coming).toEqual(['06:00:00 Sera heals 2 Con', '07:00:00 Sera heals 10 hp'])
    expect(harm(game.do('+5h'))).toEqual([6, 11])
  })

  test('however the night is cut up, the morning is the same', async () => {
    const minutes = (max) => fc.integer({ min: 1, max }).map((some) => some * 600)
    const night = fc.constantFrom('all sleep', 'rest after 10m', 'rest watch Oak after 10m', 'Oak damage 20')
    const start = sampleGame().do('all damage 12', 'to midnight')
    await fc.assert(
      fc.property(minutes(40), night, minutes(60), minutes(200), (wait, line, a, b) => {
        const game = start.copy().do(`+${wait}s`, line)
        expect(game.copy().do(`+${a}s`, `+${b}s`).campaign).toEqual(game.copy().do(`+${a + b}s`).campaign)
      }),
      { seed: 6, numRuns: 60 },
    )
  })
})

test('bed rest ends Heavy, and Heavy ends bed rest', () => {
  const game = sampleGame().do('Ilsa mana 0', 'Ilsa heavy', 'Ilsa bedrest', '+1h')
  expect([game.character('Ilsa').activity, game.mana('Ilsa')]).toEqual(['light', 5])
  expect(game.do('Ilsa heavy').character('Ilsa').bedRest).toBeNull()
})

test('someone in bed takes no part in a heavy day', () => {
  const game = sampleGame().do('Ilsa bedrest', 'pass 1d heavy until noon')
  expect([game.who('Ilsa').activity, game.who('Oak').activity]).toEqual(['light', 'heavy'])
})

test('damage to a mage without hit points is counted and healed, and never fells him', () => {
  const game = new Game().import(sample('fudge-party.csv')).do('Edric damage 30', 'Edric damage 4')
  expect([game.said, game.who('Edric').status]).toEqual([
    'Edric takes 4 damage. (now 34 damage in all)',
    'ok',
  ])
  expect(game.do('Edric heal 30', 'to 22:00', 'rest').character('Edric').wounds).toBe(3)
  expect(game.do('Edric heal 9').said).toBe('Edric is healed of 3. (now no damage in all)')
})
