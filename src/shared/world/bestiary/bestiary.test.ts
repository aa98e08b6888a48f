import { describe, expect, it } from 'vitest'
import { readDefences, typeOf } from '../creatures/defences'
import { allMonsters, findMonster } from './bestiary'
import type { Monster } from './model'
import { fits } from './search'

const SRD = { monsters: {} }

const namesOf = (test: (monster: Monster) => unknown) =>
  allMonsters(SRD)
    .filter(test)
    .map(({ name }) => name)
const defencesOf = ({ kind, defences }: Monster) => readDefences(kind, defences)

function average(dice: string) {
  const terms = [...dice.matchAll(/([+-]?\d+)(?:d(\d+))?/g)]
  return Math.floor(
    terms.reduce((sum, [, count, sides = 1]) => sum + (Number(count) * (Number(sides) + 1)) / 2, 0),
  )
}

describe('finding a monster', () => {
  it.each([
    ['black bear', 'Bear, Black'],
    ['BEARS, BLACK', 'Bear, Black'],
    ['wolves', 'Wolf'],
    ['succubi', 'Succubus'],
    ['fire beetles, giant', 'Giant Fire Beetle'],
    ['will o’ wisps', "Will-O'-Wisp"],
    ['Orc', 'Orc, 1st-Level Warrior'],
    ['dwarves', 'Dwarf, 1st-Level Warrior'],
    ['Skeleton', 'Human Warrior Skeleton'],
    ['zombies', 'Human Commoner Zombie'],
    ['Ogre', 'Ogre'],
    ['bone devil', 'Bone Devil (Osyluth)'],
    ['Kyton', 'Chain Devil (Kyton)'],
    ['hell hounds', 'Hellhound'],
  ])('takes “%s” for %s', (typed, name) => {
    expect(findMonster(SRD, typed)?.name).toBe(name)
  })

  it.each(['Orc Chief', 'Guard', 'Dragon', 'Red Dragon', 'Trol', 'constructor', ''])(
    'does not guess at “%s”',
    (typed) => {
      expect(findMonster(SRD, typed)).toBeUndefined()
    },
  )

  it('finds every entry by its own name', () => {
    expect(allMonsters(SRD)).toHaveLength(566)
    expect(namesOf((monster) => findMonster(SRD, monster.name) !== monster)).toEqual([])
  })
})

it.each([
  [{}, undefined, true],
  [{ lowest: 1 }, undefined, false],
  [{ lowest: 1 / 3, highest: 1 / 2 }, '1/3', true],
  [{ lowest: 1 / 3 }, '1/4', false],
  [{ highest: 9 }, '10', false],
  [{ type: 'humanoid' }, '1', false],
  [{ type: 'monstrous humanoid', highest: 1 }, '½', true],
])('a search for %j, of a hag of CR %s, gives %s', (wanted, cr, isFound) => {
  expect(fits({ name: 'Hag', kind: 'Medium Monstrous Humanoid', cr }, wanted)).toBe(isFound)
})

describe('the stat blocks', () => {
  it('give a troll its figures', () => {
    expect(findMonster(SRD, 'Troll')).toMatchObject({
      hitDice: 6,
      hpDice: '6d8+36',
      maxHp: 63,
      initiative: 2,
      ac: 16,
      touch: 11,
      flatFooted: 14,
      fortitude: 11,
      reflex: 4,
      will: 3,
      str: 23,
    })
  })

  it('tell a score that is lacking from a figure that is unknown', () => {
    expect(findMonster(SRD, 'Skeleton')).toMatchObject({ str: 13, con: null, fortitude: 0 })
    expect(findMonster(SRD, 'Skeleton')).not.toHaveProperty('sr')
  })

  it('count class levels as Hit Dice, and part of a die as one', () => {
    expect(findMonster(SRD, 'Ogre, 4th-Level Barbarian')).toMatchObject({ hitDice: 8, hpDice: '4d8+4d12+35' })
    expect(findMonster(SRD, 'Cat')).toMatchObject({ hitDice: 1, hpDice: '1d4' })
  })

  it('give a dragon its damage by size and Strength', () => {
    expect(findMonster(SRD, 'Adult Gold Dragon')?.fullAttack).toBe(
      'Bite +32 melee (2d8+11) and 2 claws +27 melee (2d6+5) and 2 wings +27 melee (1d8+5) and tail slap +27 melee (2d6+16)',
    )
  })

  it.each([
    ['Juvenile Red Dragon', 'Breath weapon 8d10 fire (DC 22)'],
    ['Young Adult White Dragon', 'Breath weapon 5d6 cold (DC 20), frightful presence (150 ft., DC 17)'],
    [
      'Adult Red Dragon',
      'Breath weapon 12d10 fire (DC 26), frightful presence (180 ft., DC 24), crush 2d8+16 (DC 26)',
    ],
    [
      'Great Wyrm Red Dragon',
      'Breath weapon 24d10 fire (DC 40), frightful presence (360 ft., DC 38), crush 4d8+25 (DC 40), tail sweep 2d8+25 (DC 40)',
    ],
  ])('give the %s what comes with its age and size', (name, specialAttacks) => {
    expect(findMonster(SRD, name)).toMatchObject({
      specialAttacks,
      defences: expect.stringContaining('blindsense 60 ft.'),
    })
  })

  it('all have a type, dice that can be rolled and whole numbers', () => {
    expect(namesOf(({ kind }) => !typeOf(kind))).toEqual([])
    expect(namesOf(({ hpDice }) => !/^\d+d\d+(\+\d+d\d+)*([+-]\d+)?$/.test(hpDice))).toEqual([])
    expect(namesOf((monster) => Object.values(monster).some(Number.isNaN))).toEqual([])
  })

  it('lack no figure but the Reflex save of those that cannot move', () => {
    const figures = 'ac touch flatFooted fortitude reflex will str dex con int wis cha'.split(' ')
    expect(namesOf((monster) => figures.some((figure) => !(figure in monster)))).toEqual([
      'Formian Queen',
      'Shrieker',
    ])
  })

  it('have the average of their dice as hit points, but where the source differs', () => {
    expect(namesOf(({ hpDice, maxHp }) => average(hpDice) !== maxHp)).toEqual([
      'Frost Giant Jarl, 8th-Level Blackguard',
      'Gorgon',
      'Harpy Archer, 7th-Level Fighter',
      'Seven-Headed Hydra',
      'Aboleth Mage, 10th-Level Wizard',
      'Hound Archon Hero, 11th-Level Paladin',
      'Rat Swarm',
      'Troll Hunter, 6th-Level Ranger',
      'Celestial Charger, 7th-Level Cleric',
    ])
  })

  it('say what does not regenerate', () => {
    expect(namesOf((monster) => defencesOf(monster).regeneration?.except.includes('fire'))).toEqual([
      'Ogre Mage',
      'Troll',
      'Troll Hunter, 6th-Level Ranger',
    ])
  })

  it('make only golems and the will-o’-wisp immune to magic', () => {
    expect(namesOf((monster) => defencesOf(monster).immune.has('magic'))).toEqual([
      'Clay Golem',
      'Flesh Golem',
      'Iron Golem',
      'Stone Golem',
      'Greater Stone Golem',
      "Will-O'-Wisp",
    ])
  })

  it('word every resistance and reduction so that it is read', () => {
    const resisted = (text: string) => text.match(/(fire|cold|acid|electricity|sonic) \d+/g) ?? []
    expect(
      namesOf(
        (monster) => resisted(monster.defences).length !== Object.keys(defencesOf(monster).resist).length,
      ),
    ).toEqual([])
    expect(
      namesOf(
        (monster) =>
          /reduction \d+\/([^,]+)/.exec(monster.defences)?.[1] !==
          defencesOf(monster).reduction?.split('/')[1],
      ),
    ).toEqual([])
  })
})
