import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { figuresOf } from '../../testing/figures'
import { sampleGame } from '../../testing/game'
import { anyDressing } from '../../testing/generated'
import { everyone } from '../creatures/roster'

const after = (...lines) => sampleGame().do(...lines)
const done = (...acts) => after(...acts.map((act) => (act.startsWith('+') ? act : `ilsa ${act}`)))

test.each([
  [['temp 8', 'damage 10'], { hp: '22/24', tempHp: 0 }],
  [['temp 8', 'damage 10', 'heal 20'], { hp: '24/24', tempHp: 0 }],
  [['temp 8', 'damage 3', 'heal 20'], { hp: '24/24', tempHp: 5 }],
  [['temp 8', 'temp 5'], { tempHp: 8 }],
  [['damage 25', 'temp 8'], { conditions: ['dying'] }],
  [['damage 7 half fire'], { hp: '21/24' }],
  [['damage 24 nonlethal'], { hp: '24/24', conditions: ['staggered'] }],
  [['damage 25 nonlethal'], { conditions: ['unconscious'] }],
  [['damage 29 nonlethal', '+59m'], { conditions: ['unconscious'] }],
  [['damage 29 nonlethal', '+1h'], { conditions: ['staggered'] }],
  [['damage 29 nonlethal', 'heal 6'], { conditions: [] }],
  [['damage 4 int'], { casting: 9, mana: '31/31' }],
  [['damage 4 int', '+3d'], { int: 16 }],
  [['damage 4 int', 'damage 1 wis', '+4d'], { int: 17, wis: 10 }],
  [['damage 10 wis'], { status: 'ok', conditions: ['helpless'] }],
  [['damage 14 con'], { status: 'dead' }],
  [['drain 2 int', '+9d'], { casting: 10, mana: '29/29' }],
  [['drain 2 int', 'restore'], { casting: 11, mana: '29/31' }],
  [['drain 1 level'], { casting: 10, fortitude: 2, hp: '19/19', mana: '31/31' }],
  [['drain 4 levels'], { status: 'ok' }],
  [['drain 5 levels'], { status: 'dead' }],
  [['drain 1 level', 'drain 1 wis', 'damage 1 cha', 'restore'], { hp: '24/24', wis: 10, cha: 10 }],
  [['damage 24', 'cast shield roll 20'], { hp: '-1/24' }],
])('after %j, Ilsa has %j', (acts, figures) => {
  expect(figuresOf(done(...acts), 'Ilsa')).toMatchObject(figures)
})

test('at 0 hit points, a cast that heals its caster costs none', () => {
  expect(after('tovan damage 36', 'tovan cast cure light wounds roll 20 for 6').who('Tovan').hp.current).toBe(
    6,
  )
})

test('a negative level shortens Haste, and stays when its save falls due', () => {
  const game = done('drain 1 level', 'cast haste roll 20')
  expect(game.who('Ilsa').effects).toEqual([{ name: 'Haste', secondsLeft: 24 }])
  expect(game.do('+24h').said).toContain('Ilsa’s Fortitude save against 1 negative level is due.')
  expect(game.do('+2d').who('Ilsa').negativeLevels).toBe(1)
})

describe('channeling damage', () => {
  const burnt = () => done('cast fireball roll 4 save 17', 'damage 2 con')
  const lesser = 'tovan cast lesser restoration on ilsa roll 20 for 4'

  test('is beyond Lesser Restoration, which cures the rest', () => {
    expect([burnt().who('Ilsa').conDamage, burnt().do(lesser).who('Ilsa').conDamage]).toEqual([5, 3])
  })

  test('is what time heals first', () => {
    expect(burnt().do('+3d', lesser).who('Ilsa').conDamage).toBe(0)
  })

  test('is what the Con damage column holds', () => {
    expect(after().import('Name,Con damage\nIlsa,3').do(lesser).who('Ilsa').conDamage).toBe(3)
  })
})

describe('temporary hit points from a spell', () => {
  const aid = (amount) => `tovan cast aid on ilsa roll 20 for ${amount}`

  test('end with it', () => {
    expect([after(aid(9), '+4m').who('Ilsa').tempHp, after(aid(9), '+5m').who('Ilsa').tempHp]).toEqual([9, 0])
  })

  test('are those of the recast that replaces it', () => {
    expect(after(aid(12), '+1m', aid(7), '+4m').who('Ilsa').tempHp).toBe(7)
  })
})

test('no wearing, giving, draining, restoring or buffing gives anyone mana', async () => {
  const table = after('ilsa wear Headband +2 int', 'tovan wear Headband +4 wis', 'oak drain 2 wis', '+1d')
  const pools = (game) => everyone(game.campaign).map(({ magic }) => magic.pool)
  await fc.assert(
    fc.property(fc.array(anyDressing, { minLength: 15, maxLength: 30 }), (lines) => {
      const game = table.copy()
      for (const line of lines) {
        const before = pools(game)
        game.try(line)
        expect(pools(game).filter((pool, seat) => pool > before[seat])).toEqual([])
      }
    }),
    { seed: 5, numRuns: 40 },
  )
})
