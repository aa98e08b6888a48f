import { expect, test } from 'vitest'
import { sampleGame } from '../testing/game'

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
  expect(game.said).toContain('Lesser Restoration cannot cure Con damage from channeling')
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

test('a cure stops the bleeding at once, and asks for its hit points', () => {
  const game = sampleGame().do('Oak damage 30', 'Tovan cast Cure Light Wounds on Oak roll 9')
  expect([game.character('Oak').stable, game.said.includes('Roll the healing for Oak')]).toEqual([true, true])
})
