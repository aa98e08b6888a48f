import { describe, expect, test } from 'vitest'
import { figuresOf } from '../../testing/figures'
import { Game, sampleGame } from '../../testing/game'
import { attacksInForce } from './attacks'

const after = (...lines) => sampleGame().do(...lines)
const facing = (foe, ...lines) => after('all init 5', 'Ilsa init 20', `add ${foe} init 10`, 'fight', ...lines)

describe('the bestiary', () => {
  test('“add Troll x2” gives two with their stat blocks', () => {
    const game = after('add Troll x2')
    for (const name of ['Troll 1', 'Troll 2'])
      expect(figuresOf(game, name)).toMatchObject({
        hp: '63/63',
        initiative: 2,
        ac: 16,
        fortitude: 11,
        reflex: 4,
        will: 3,
      })
  })

  test.each([
    ['add orc', 'Orc', '5/5'],
    ['add Skeleton', 'Skeleton', '6/6'],
    ['add Zombie', 'Zombie', '16/16'],
    ['add giant fire', 'Giant Fire', '142/142'],
    ['add 2 wolves', 'Wolf 2', '13/13'],
    ['add Ogre hp 40', 'Ogre', '40/40'],
    ['add Ogre plain', 'Ogre', null],
    ['add Grumbler', 'Grumbler', null],
  ])('after “%s”, %s has %s', (line, name, hp) => {
    expect(figuresOf(after(line), name).hp).toBe(hp)
  })

  test('“hp roll” throws the Hit Dice', () => {
    const game = sampleGame()
    game.dice = () => 1
    expect(figuresOf(game.do('add Troll hp roll'), 'Troll').hp).toBe('42/42')
  })

  test('an NPC’s name comes first, and a plain foe’s figures are unknown until they are given', () => {
    const game = sampleGame().import('Name,Class,Max HP,In party\nTroll,Fighter 2,17,no')
    expect(figuresOf(game.do('add Troll'), 'Troll').hp).toBe('17/17')
    expect(figuresOf(game.do('add Grumbler'), 'Grumbler')).toMatchObject({ ac: null, will: null })
    expect(figuresOf(game.do('Grumbler set ac 14'), 'Grumbler')).toMatchObject({ ac: 14, will: null })
  })
})

describe('falling', () => {
  test('a foe drops at 0, and is healed from there', () => {
    expect(figuresOf(facing('Wolf', 'wolf damage 30'), 'Wolf')).toMatchObject({
      hp: '0/13',
      conditions: ['down'],
    })
    expect(figuresOf(facing('Wolf', 'wolf damage 30', 'wolf heal 2'), 'Wolf').hp).toBe('2/13')
  })

  test('an ally is on the party’s side, and dies as a character does', () => {
    const game = facing('Wolf ally', 'wolf damage 21')
    game.dice = () => 5
    expect(game.json.encounter.order[1]).toMatchObject({
      side: 'ally',
      hp: { current: -8 },
      conditions: ['dying'],
    })
    expect(figuresOf(game.do('+1r'), 'Wolf').hp).toBe('-9/13')
    expect(figuresOf(game.do('+1r'), 'Wolf').status).toBe('dead')
  })

  test('negative levels that outweigh a foe’s hit points leave its wounds as they were', () => {
    const game = facing('Grumbler hp 3', 'grumbler drain 1 level', 'grumbler damage 2', 'grumbler heal 1')
    expect(figuresOf(game.do('grumbler restore'), 'Grumbler').hp).toBe('3/3')
  })

  test.each([
    [['ilsa damage 34', 'effect Vigour 1h on ilsa +4 con']],
    [['ilsa damage 34', 'ilsa wear Amulet of Health +2']],
    [['ilsa damage 30', 'effect Blight 1m on ilsa -4 con', '+1h']],
  ])('after %j, Ilsa stays dead', (lines) => {
    expect(after(...lines).who('Ilsa').status).toBe('dead')
  })
})

describe('regeneration and fast healing', () => {
  const hp = (game, name = 'Troll') => figuresOf(game, name).hp

  test('a troll keeps counting below 0, and is up again as its turn starts', () => {
    const game = facing('Troll', 'troll damage 70')
    expect([hp(game), hp(game.do('+1r'))]).toEqual(['-7/63', '-2/63'])
    expect([hp(game.do('next')), game.json.encounter.active]).toEqual(['3/63', 'Troll'])
  })

  test('marked down after it has dropped, it stays down', () => {
    expect(hp(facing('Troll', 'troll damage 70', 'troll down', '+3r'))).toBe('-7/63')
  })

  test('its fire and acid never regenerate', () => {
    expect(hp(facing('Troll', 'troll damage 8 fire', 'troll damage 4 acid', 'troll damage 7', '+5r'))).toBe(
      '51/63',
    )
  })

  test('nonlethal damage does, and takes no burn with it', () => {
    const game = facing('Troll', 'troll damage 8 fire', 'troll damage 58 nonlethal', 'next')
    expect([hp(game), game.json.encounter.active]).toEqual(['55/63', 'Troll'])
  })

  test('on the party’s side, only its burns can kill it', () => {
    expect(hp(facing('Troll ally', 'troll damage 80', '+4r'))).toBe('3/63')
    expect(figuresOf(facing('Troll ally', 'troll damage 73 fire'), 'Troll').status).toBe('dead')
  })

  test('fast healing stops when its foe drops', () => {
    expect(hp(facing('Vampire Spawn', 'vampire damage 9', '+2r'), 'Vampire Spawn')).toBe('24/29')
    expect(hp(facing('Vampire Spawn', 'vampire damage 29', '+2r'), 'Vampire Spawn')).toBe('0/29')
  })
})

describe('a score that a creature does not have', () => {
  test('no modifier moves it, and no harm reaches it', () => {
    const game = facing(
      'Wight',
      'effect Vigour on wight +4 con',
      'add Shrieker',
      'effect Grace on shrieker +4 dex',
    )
    expect(figuresOf(game, 'Wight')).toMatchObject({ con: null, hp: '26/26', fortitude: 1 })
    expect(figuresOf(game, 'Shrieker')).toMatchObject({ dex: null, ac: 8 })
    expect(game.refusal('wight damage 2 con')).toBe('Wight has no Con score.')
  })
})

test.each([
  ['Troll', '+4 str', '2 claws +11 melee (1d6+8) and bite +6 melee (1d6+5)'],
  ['Ogre', '+4 dex -1 attack +1 damage', 'Greatclub +7 melee (2d8+8) or javelin +2 ranged (1d8+6)'],
  ['Spectre', '+4 dex +4 str', 'Incorporeal touch +8 melee (1d8 plus energy drain)'],
])('a %s with %s attacks with %s', (name, modifiers, line) => {
  const creature = new Game().do(`add ${name}`, `effect Boon on ${name} ${modifiers}`).creature(name)
  expect(attacksInForce(creature, creature.fullAttack)).toBe(line)
})

describe('prestige levels', () => {
  const hasted = (classes) =>
    new Game()
      .import(`Name,Class,Int,Wis,Spells\nAda,${classes},16,16,Haste`)
      .do('ada cast haste roll 20 anyway')
      .who('Ada')

  test.each([
    ['Wizard 3 / Cleric 3 / Mystic Theurge 4', 7],
    ['Wizard 5 / Spellwright 2 (Wizard)', 7],
    ['Wizard 5 / Spellwright 2', 5],
    ['Wizard 5 / Fighter 1 / Eldritch Knight 3', 7],
    ['Wizard 5 / Duelist 3', 5],
  ])('a %s has %i rounds of Haste', (classes, rounds) => {
    expect(hasted(classes).effects).toEqual([{ name: 'Haste', secondsLeft: rounds * 6 }])
  })

  test('one that advances two classes gives one set of dice, and the domain mana of the cleric’s', () => {
    const [ability, dice, domain] = [2 * 3, 10 * 5, 4 + 7 + 11 + 16]
    expect(hasted('Wizard 3 / Cleric 3 / Mystic Theurge 4').mana.max).toBe(ability + dice + domain)
  })

  test('one that advances a class brings that class’s mana', () => {
    expect(hasted('Wizard 5 / Loremaster 2').mana.max).toBe(hasted('Wizard 7').mana.max)
  })
})
