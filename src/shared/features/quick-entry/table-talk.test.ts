import { describe, expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { commandFor, conditions, hp, SURELY, withDice } from '../../testing/spells'

const foesOf = (game) => Object.values(game.campaign.foes).map(({ name }) => name)

describe('those who are named', () => {
  const game = sampleGame().do(
    'add Adult Red Dragon',
    'add Hill Giant x2',
    'add Stone Golem',
    'add Clay Golem',
    'add Wolf ally',
    'Clay Golem down',
  )
  const named = (text) =>
    commandFor(game, `${text} damage 1`)
      .who?.map((who) => (game.campaign.foes[who] ?? game.campaign.characters[who]).name)
      .toSorted()
      .join()

  test.each([
    ['dragon', 'Adult Red Dragon'],
    ['giant 2', 'Hill Giant 2'],
    ['giants', 'Hill Giant 1,Hill Giant 2'],
    ['giant', undefined],
    ['golem', undefined],
    ['foes', 'Adult Red Dragon,Hill Giant 1,Hill Giant 2,Stone Golem'],
    ['party', 'Brann,Ilsa,Oak,Sera,Tovan,Wren'],
  ])('by “%s”', (text, names) => {
    expect(named(text)).toBe(names)
  })
})

test('a figure that cannot be read is refused, and not taken for a foe’s name', () => {
  expect(sampleGame().refusal('add Cultist hp 40 ac 15')).toBe('“ac 15” makes no sense there.')
})

test.each([
  ['tovan lesser restoration on ilsa', { type: 'cast', spell: 'Restoration, Lesser' }],
  ['oak summon nature’s ally 2 as wolf', { spell: "Summon Nature's Ally II" }],
  ['ilsa damage 5 lightning', { type: 'damage', amount: 5, of: 'electricity' }],
  ['ilsa damage 5 slashing half', { type: 'damage', amount: 5, half: true }],
  ['ilsa stunned for 2 rounds', { type: 'impose', seconds: 12 }],
])('reads “%s”', (line, command) => {
  expect(commandFor(sampleGame(), line)).toMatchObject(command)
})

test('the number summoned can be dice', () => {
  const game = withDice(sampleGame(), 2).do(`Oak cast Summon Nature's Ally II as Wolf x1d3 ${SURELY}`)
  expect(foesOf(game)).toEqual(['Wolf 1', 'Wolf 2'])
})

test('an item answers to its spell, unless two hold the same', () => {
  const game = sampleGame().do('Brann damage 9', 'Brann potion Cure Light Wounds x2')
  expect(hp(game.do('Brann drink cure light for 5'), 'Brann')).toBe(43)
  expect(game.do('Brann wand Cure Light Wounds').refusal('Brann use cure light')).toContain('could be')
})

test('the prone stand, and those in a magical sleep wake', () => {
  const game = sampleGame().do('add Orc', 'Brann, Orc prone', 'Brann, Orc asleep')
  expect(conditions(game.do('Brann, Orc wake'), 'Orc')).toEqual(['prone'])
  game.do('Brann, Orc stand')
  expect([conditions(game, 'Brann'), conditions(game, 'Orc')]).toEqual([[], []])
})

describe('death', () => {
  test('can be outright, and is undone by a raising', () => {
    const game = sampleGame().do('Brann dies')
    expect([game.said, conditions(game, 'Brann')]).toEqual(['Brann dies.', ['dead']])
    expect(game.refusal('Brann temp 5')).toContain('Brann is dead.')
    expect(hp(game.do('Tovan scroll Raise Dead', 'Tovan use scroll on Brann'), 'Brann')).toBe(5)
  })

  test('a raising costs the living no level', () => {
    const { said } = sampleGame().do('Tovan scroll Raise Dead', 'Tovan use scroll on Brann')
    expect(said).toContain('Brann is unaffected: not dead.')
    expect(said).not.toContain('loses a level')
  })
})

test('a character with a title answers to their own name, outside a fight too', () => {
  const game = sampleGame().do('Brann set name Sir Kay')
  expect(commandFor(game, 'kay damage 1')).toEqual(commandFor(game, 'Sir Kay damage 1'))
})

test('a foe’s spell without its verb is told what it lacks', () => {
  expect(sampleGame().do('add Ogre Mage').refusal('mage cone of cold on ilsa')).toBe(
    'Put “cast” before a foe’s spell.',
  )
})
