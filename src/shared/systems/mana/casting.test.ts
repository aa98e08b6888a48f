import { describe, expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { statOf, totalOf } from '../../world/creatures/stats'
import { safeCast } from './advice'
import { planCast } from './cast-plan'
import { AUTHORS_MANA_RULES, costOf, dcOf } from './house-rules'
import { oddsOf } from './odds'

function before(game, name, choices) {
  const plan = planCast(game.campaign, game.character(name), choices)
  return { level: plan.level.value, dc: plan.dc, cost: plan.cost, ...oddsOf(plan) }
}

const EMPOWERED = { spell: 'Fireball', metamagic: ['Empower'] }

test('the table of DCs and costs', () => {
  const levels = Array.from({ length: 14 }, (_, level) => level)
  expect(levels.map((level) => dcOf(AUTHORS_MANA_RULES, level))).toEqual([
    8, 10, 13, 16, 19, 22, 25, 28, 31, 34, 37, 40, 43, 46,
  ])
  expect(levels.map((level) => costOf(AUTHORS_MANA_RULES, level))).toEqual([
    2, 4, 7, 11, 16, 22, 29, 37, 45, 54, 64, 75, 87, 100,
  ])
})

describe('Ilsa’s Fireball', () => {
  test('before the roll', () => {
    expect(before(sampleGame(), 'Ilsa', { spell: 'Fireball' })).toEqual({
      level: 3,
      dc: 16,
      cost: 11,
      lost: 0,
      works: 0.8,
      harm: 0.17,
      death: 0,
    })
  })

  test('roll 5 works', () => {
    const game = sampleGame().do('Ilsa cast Fireball roll 5')
    expect(game.events[0]).toMatchObject({ worked: true, saveDc: 16 })
    expect(game.mana('Ilsa')).toBe(20)
  })

  test('roll 4 and save 18 fails and leaves her unhurt', () => {
    const game = sampleGame().do('Ilsa cast Fireball roll 4 save 18')
    expect(game.said).toBe(
      'Ilsa’s Fireball fails, harmlessly. (4 + 11 against 16 · save 18 + 3 against 21 · 11 mana, 20 left)',
    )
    expect(game.who('Ilsa')).toMatchObject({ conDamage: 0, mana: { current: 20 } })
  })

  test('roll 4 and save 17 costs 3 Con, and all that hangs on it', () => {
    const game = sampleGame().do('Ilsa cast Fireball roll 4 save 17')
    const ilsa = game.character('Ilsa')
    expect(game.who('Ilsa')).toMatchObject({
      conDamage: 3,
      hp: { current: 14, max: 14 },
      mana: { current: 20, max: 31 },
    })
    expect([
      statOf(ilsa, 'fortitude').value,
      totalOf(ilsa, 'concentration', ilsa.magic.concentration).value,
    ]).toEqual([1, 8])
  })

  test('empowered', () => {
    expect(before(sampleGame(), 'Ilsa', EMPOWERED)).toEqual({
      level: 5,
      dc: 22,
      cost: 22,
      lost: 0,
      works: 0.5,
      harm: 0.475,
      death: 0,
    })
  })

  test.each([{ hp: 4 }, { con: 5 }])('empowered with %j could kill, and the console asks first', (sheet) => {
    const game = sampleGame().edit('Ilsa', sheet)
    game.dice = loadedDice()
    expect(before(game, 'Ilsa', EMPOWERED).death).toBe(0.475)
    expect(game.ask('Ilsa cast Fireball with empower').code).toBe('couldKill')
    expect(game.ask('Ilsa cast Fireball with empower roll 1 save 1').code).toBe('couldKill')
    expect(game.copy().do('Ilsa mana 0').ask('Ilsa cast Fireball with empower anyway').code).toBe('couldKill')
    expect(game.ask('Ilsa cast Fireball with empower roll 11 for 20').kind).toBe('change')
    expect(game.ask('Ilsa cast Fireball with empower roll 1 save 20').kind).toBe('change')
    expect(game.do('Ilsa cast Fireball with empower roll 1 save 1 anyway').who('Ilsa').status).toBe('dead')
  })

  test('the save is asked for only when a real die has failed', () => {
    const game = sampleGame()
    expect(game.ask('Ilsa cast Fireball roll 4')).toMatchObject({ code: 'save', die: { needs: 18 } })
    expect(game.ask('Ilsa cast Fireball total 16').kind).toBe('change')
    game.dice = loadedDice(4, 17)
    expect(game.do('Ilsa cast Fireball').who('Ilsa').conDamage).toBe(3)
  })
})

test('there is no highest castable level', () => {
  expect(before(sampleGame(), 'Tovan', { spell: 'Flame Strike' })).toMatchObject({
    dc: 22,
    cost: 22,
    works: 0.4,
  })
  expect(sampleGame().do('Tovan cast Flame Strike roll 13').events[0].worked).toBe(true)
})

test('the pool ability can make the check instead', () => {
  const game = sampleGame().withRules('mana', { checkAbility: 'pool' })
  expect(before(game, 'Tovan', { spell: 'Flame Strike' }).works).toBe(0.5)
})

test('natural 1 and 20 decide the save, but not the check', () => {
  expect(sampleGame().do('Ilsa cast Shield roll 1').events[0].worked).toBe(true)
  const hopeless = sampleGame().do('Tovan mana 53', 'Tovan cast level 8 roll 20 save 20')
  expect([hopeless.events[0].worked, hopeless.who('Tovan').conDamage]).toEqual([false, 0])
  const tough = sampleGame().edit('Tovan', { fortitude: 50 })
  expect(tough.do('Tovan cast level 3 roll 1 save 1').who('Tovan').conDamage).toBe(3)
})

test('a level-0 spell does no harm', () => {
  expect(sampleGame().do('Sera cast level 0 roll 1 save 1').who('Sera')).toMatchObject({
    conDamage: 0,
    mana: { current: 7 },
  })
})

test('too little mana is refused; overruled, it spends what there is and is checked in full', () => {
  const game = sampleGame().do('Ilsa mana 6')
  expect(game.refusal('Ilsa cast Fireball')).toBe('Ilsa has 6 mana and needs 11. Enough in 1 h.')
  game.do('Ilsa cast Fireball roll 4 save 17 anyway')
  expect(game.who('Ilsa')).toMatchObject({ mana: { current: 0 }, conDamage: 3 })
  expect(game.said).toContain('The GM overrules the rules. (Ilsa has 6 mana')
})

test.each([
  ['Ilsa cast Fly', 'Fly is not in Ilsa’s spellbook.'],
  ['Wren cast Invisibility', 'Invisibility is not in Wren’s spells known.'],
  ['Tovan cast Fireball', 'Fireball is not in Tovan’s class list.'],
  ['Brann cast level 1', 'Brann has no mana pool, and cannot cast.'],
  ['Ilsa cast Web with quicken', 'Ilsa does not have the Quicken feat.'],
  ['Ilsa cast Shield with extend, extend', 'Extend can be used only once on a spell.'],
])('“%s” is refused', (line, why) => {
  expect(sampleGame().refusal(line)).toBe(why)
})

test('a wizard has every level-0 spell, and a cleric the spells of both domains', () => {
  expect(sampleGame().do('Ilsa cast Acid Splash roll 9').mana('Ilsa')).toBe(29)
  expect(sampleGame().do('Tovan cast Heat Metal roll 9').mana('Tovan')).toBe(33)
})

test('a casting time is spent Heavy', () => {
  const game = sampleGame().do('Ilsa cast Identify taking 1h roll 9')
  expect([game.time, game.mana('Ilsa'), game.who('Ilsa').activity]).toEqual(['09:00:00', 29, 'light'])
})

test('the safe level is affordable, and has at most a 5% chance of harm', () => {
  const game = sampleGame()
  const safeLevel = (name) => safeCast(game.campaign, game.character(name))?.level.value
  // At +11, level 2 fails only on a 1. Level 3 (DC 16) fails on 4 faces, and then her save on 17: 17% harm.
  expect(safeLevel('Ilsa')).toBe(2)
  expect(safeLevel('Wren')).toBeUndefined()
})

test.each([
  ['Paladin 4', undefined],
  ['Ranger 4', undefined],
  ['Paladin 4 / Cleric 1', 0],
])('level 0 is safe only for one whose list has it: %s', (classes, level) => {
  // 3 mana pay for level 0, and not for level 1.
  const game = sampleGame().import(`Name,Class,Wis\nPell,${classes},14`).do('Pell mana 3')
  expect(safeCast(game.campaign, game.character('Pell'))?.level.value).toBe(level)
})
