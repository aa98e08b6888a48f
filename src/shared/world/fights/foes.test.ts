import { describe, expect, test } from 'vitest'
import { Game, loadedDice, sampleGame } from '../../testing/game'

const foes = (game) => Object.values(game.campaign.foes)
const hurt = (game) => foes(game).flatMap(({ name, wounds }) => (wounds > 0 ? name : []))
const order = (game) => game.json.encounter.order.map(({ name }) => name)
const thrice = ['add Goblin', 'add Goblin', 'add Goblin']

describe('groups', () => {
  test.each([
    [thrice, 'goblins', ['Goblin', 'Goblin 2', 'Goblin 3']],
    [thrice, 'goblin 1', ['Goblin']],
    [thrice, 'goblin 1-2', ['Goblin', 'Goblin 2']],
    [thrice, 'goblin', ['Goblin']],
    [['add Orc x2', 'add Orc x2 hidden', 'add Orca'], 'orcs', ['Orc 1', 'Orc 2', 'Orc A', 'Orc B']],
    [['add Orc hidden', 'add Orc x2'], 'orc 1-2', ['Orc 1', 'Orc 2']],
    [['add 3 orcs'], 'orcs', ['Orc 1', 'Orc 2', 'Orc 3']],
    [['add 3 orcs'], 'orc 2-3', ['Orc 2', 'Orc 3']],
    [['add Wolf', 'add 2 wolves'], 'wolves', ['Wolf', 'Wolf 2', 'Wolf 3']],
    [['add Harpy x2', 'add Lich x2'], 'harpies, liches', ['Harpy 1', 'Harpy 2', 'Lich 1', 'Lich 2']],
    [['add Rat x2', 'add Rats'], 'rats', ['Rats']],
  ])('after %j, “%s” is %j', (lines, who, names) => {
    expect(hurt(sampleGame().do(...lines, `${who} damage 3`))).toEqual(names)
  })

  test.each([
    ['2 Bandits', 'Bandit'],
    ['2 Thieves', 'Thief'],
    ['2 Slaves', 'Slave'],
    ['2 Mercenaries', 'Mercenary'],
    ['2 Brownies', 'Brownie'],
    ['2 Witches', 'Witch'],
    ['2 City Watchmen', 'City Watchman'],
    ['2 Sons of Ares', 'Sons of Ares'],
    ['Cyclops x2', 'Cyclops'],
  ])('of “%s”, whom the bestiary lacks, each is called %s', (typed, name) => {
    expect(foes(new Game().do(`add ${typed}`)).map((foe) => foe.name)).toEqual([`${name} 1`, `${name} 2`])
  })

  test.each(['Orc', 'Succubus'])('one %s among two is not guessed at', (kind) => {
    expect(new Game().do(`add ${kind} x2`).refusal(`${kind} damage 3`)).toContain('could be')
  })
})

test('dice for hit points are rolled for each foe, and damage taken still counts', () => {
  const game = new Game().do('add Ogre x2', 'ogre 1 damage 5')
  game.dice = loadedDice(1, 2, 7, 8)
  game.do('ogres hp 2d8+11')
  expect(foes(game)).toMatchObject([
    { maxHp: 14, wounds: 5 },
    { maxHp: 26, wounds: 0 },
  ])
  expect(game.refusal('ogres hp 2000d8')).toContain('1000 dice')
})

describe('staying out', () => {
  test.each([[['remove wren']], [['all init 5', 'remove wren']], [['remove wren', 'all init 5']]])(
    'after %j the fight starts without Wren, and the next one has her',
    (lines) => {
      const game = sampleGame().do(...lines, 'fight')
      expect(order(game).sort()).toEqual(['Brann', 'Ilsa', 'Oak', 'Sera', 'Tovan'])
      expect(order(game.do('end', 'fight'))).toContain('Wren')
    },
  )

  test.each(['add Wren', 'wren init 3', 'end'])('“%s” lets her back in', (line) => {
    expect(order(sampleGame().do('remove wren', line, 'fight'))).toContain('Wren')
  })
})

describe('a foe entered without hit points', () => {
  const ogre = (...lines) => new Game().do('add A init 20', 'add Ogre init 10 plain', 'fight', ...lines)

  test('can be given some, and what it took counts, even through a slip', () => {
    const hp = (game) => game.json.encounter.order[1].hp
    expect(hp(ogre('ogre damage 7', 'ogre hp 30'))).toEqual({ current: 23, max: 30 })
    const slip = ogre('ogre damage 7', 'ogre hp 3')
    expect(slip.said).toContain('Ogre drops')
    expect(slip.do('ogre hp 30').said).toContain('Ogre is up again.')
    expect(hp(slip)).toEqual({ current: 23, max: 30 })
  })

  test('can be marked down, and is skipped until it stands or is healed', () => {
    expect(ogre('ogre down', 'next').json.encounter.active).toBe('A')
    for (const line of ['ogre stand', 'ogre heal 1'])
      expect(ogre('ogre down', line, 'next').json.encounter.active).toBe('Ogre')
  })

  test('one at 0 cannot stand, and a character has a sheet for all this', () => {
    expect(ogre('ogre hp 5', 'ogre damage 5').refusal('ogre stand')).toContain('Heal it first')
    expect(sampleGame().do('fight').refusal('ilsa down')).toContain('has a sheet')
  })
})

describe('stepping back in', () => {
  const delayed = () => sampleGame().do('all init 5', 'Ilsa init 20', 'Tovan init 15', 'fight', 'delay')

  test.each(['ilsa act before', 'ilsa act before tovan'])('“%s” leaves Tovan his turn', (line) => {
    const game = delayed().do('effect Fog 2r', line)
    expect([game.said, game.json.encounter.active]).toEqual([
      'Ilsa acts before Tovan.\nRound 1: Ilsa’s turn.',
      'Ilsa',
    ])
    expect(game.do('next').json.encounter).toMatchObject({ active: 'Tovan', round: 1 })
    expect(order(game).slice(0, 2)).toEqual(['Ilsa', 'Tovan'])
  })

  test('a plain “act” says that it comes after him, and only whoever acts can be named', () => {
    expect(delayed().do('ilsa act').said).toContain('Ilsa acts after Tovan')
    expect(delayed().refusal('ilsa act before oak')).toContain('whoever is acting')
  })
})

test('an unnamed encounter never replaces another; one given its name does, and says so', () => {
  const keep = (name, ...names) => ({
    type: 'prepareEncounter',
    name,
    foes: names.map((foe) => ({ name: foe })),
  })
  const game = new Game().do(
    keep(undefined, 'Goblin'),
    keep(undefined, 'Goblin', 'Ogre'),
    keep(undefined, 'Goblin'),
    keep('goblin 2', 'Wolf'),
  )
  const names = Object.values(game.campaign.encounters).map(({ name }) => name)
  expect(names).toEqual(['Goblin', 'Goblin and Ogre', 'goblin 2'])
  expect(game.said).toBe('The encounter goblin 2 is replaced.')
})
