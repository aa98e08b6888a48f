import { describe, expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { hp, preview, timersOn, withDice } from '../../testing/spells'
import { findSpell } from '../spells/catalogue'

const charges = (game, name) => game.who(name).charges

describe('a foe’s spell', () => {
  test('needs no check, and its caster level is its Hit Dice', () => {
    const game = sampleGame().do('add Ogre Mage')
    game.dice = loadedDice(1, 2, 3, 4, 5)
    expect(hp(game.do('Ogre Mage cast Cone of Cold on Brann'), 'Brann')).toBe(47 - 15)
  })

  test('takes a caster level and a DC', () => {
    expect(preview(sampleGame().do('add Ogre Mage'), 'Ogre Mage cast Poison on Ilsa cl 9 dc 18')).toEqual([
      'Ogre Mage casts Poison, at caster level 9.',
      expect.stringContaining('Fortitude 18 negates'),
      // 15 or more, at +3.
      'Ilsa: saves 30%.',
      expect.stringContaining('Does it hit Ilsa'),
    ])
  })

  test('that covers all allies is on the foes', () => {
    const game = sampleGame().do('add Orc x2', 'fight', 'Orc 1 cast Bless')
    expect([timersOn(game, 'Orc 2'), timersOn(game, 'Ilsa')]).toEqual([['Bless'], []])
  })
})

describe('an item', () => {
  test('a wand deals 3d4+3, and leaves 31 charges and all her mana', () => {
    const game = sampleGame().do('add Ogre', 'ilsa wand Magic Missile 32 cl 5')
    game.dice = loadedDice(1, 2, 4)
    game.do('ilsa use wand on ogre')
    expect([hp(game, 'Ogre'), game.mana('Ilsa')]).toEqual([19, 31])
    expect(charges(game, 'Ilsa')).toEqual([{ name: 'Wand of Magic Missile', left: 31 }])
    expect(charges(game.do('undo'), 'Ilsa')[0].left).toBe(32)
  })

  test('an empty wand is refused', () => {
    const game = sampleGame().do('Ilsa wand Shield 1', 'Ilsa use wand')
    expect(game.refusal('Ilsa use wand')).toBe('Wand of Shield has no uses left.')
  })

  test.each([
    ['Fireball', 'caster level 5 · save DC 14'],
    ['Web', 'caster level 3 · save DC 13'],
    ['Fireball cl 9', 'caster level 9 · save DC 14'],
  ])('a scroll of %s is read at %s, and used up', (spell, figures) => {
    const game = sampleGame().do(`Ilsa scroll ${spell}`, 'Ilsa use scroll')
    expect(game.said).toContain(figures)
    expect(charges(game, 'Ilsa')).toEqual([])
  })

  test('a fighter drinks one of two potions', () => {
    const game = withDice(sampleGame(), 4).do('Brann damage 20', 'Brann potion Cure Light Wounds x2')
    expect(hp(game.do('Brann drink potion'), 'Brann')).toBe(32)
    expect(charges(game, 'Brann')[0].left).toBe(1)
  })

  test('only a daily counter refills at dawn', () => {
    const game = sampleGame().do('Tovan counter Turn Undead 4 daily', 'Tovan counter Arrows 20')
    game.do('Tovan use Turn Undead', 'Tovan use Arrows', '+21h')
    expect(charges(game, 'Tovan').map(({ left }) => left)).toEqual([3, 19])
    expect(charges(game.do('+1h'), 'Tovan').map(({ left }) => left)).toEqual([4, 19])
  })
})

describe('a campaign’s own spells', () => {
  const plain = { school: 'Evocation', levels: { wizard: 1 }, domains: [], duration: '', save: '' }

  test('a new name follows into wands, scrolls and timers', () => {
    const spark = { ...plain, name: 'Spark', outcomes: 'damage 3 fire | dazzled for 1m' }
    const game = sampleGame().do({ type: 'saveSpell', spell: spark }, 'add Ogre')
    game.do('Ilsa wand Spark 5', 'Ilsa scroll Spark', 'Ilsa use wand on Ogre')
    game.do({ type: 'saveSpell', spell: { ...spark, name: 'Ember' }, formerly: 'Spark' })
    expect(charges(game, 'Ilsa').map(({ name }) => name)).toEqual(['Wand of Ember', 'Scroll of Ember'])
    expect(timersOn(game, 'Ogre')).toEqual(['Ember (dazzled)'])
    expect(hp(game.do('Ilsa use scroll on Ogre'), 'Ogre')).toBe(23)
  })

  test('an edit of a shipped spell that names no outcomes keeps the shipped ones', () => {
    const edited = { ...plain, name: 'Fireball', levels: { wizard: 2 }, save: 'Reflex' }
    const game = withDice(sampleGame(), 2).do({ type: 'saveSpell', spell: edited }, 'add Ogre')
    expect(findSpell(game.campaign, 'Fireball').levels).toEqual({ wizard: 2 })
    expect(hp(game.do('Ilsa cast Fireball on Ogre roll 15'), 'Ogre')).toBe(19)
  })

  test('outcomes that cannot be read are refused', () => {
    const spell = { ...plain, name: 'Spark', outcomes: 'damage lots' }
    expect(sampleGame().refusal({ type: 'saveSpell', spell })).toContain('“damage lots” is not an outcome')
  })

  test('a called amount stands for each round of damage that only goes on', () => {
    const spell = { ...plain, name: 'Smoulder', duration: '3r', outcomes: 'ongoing 1d6 fire' }
    const game = sampleGame().do({ type: 'saveSpell', spell }, 'add Ogre', 'Ilsa wand Smoulder')
    expect(hp(game.do('Ilsa use wand on Ogre for 4', '+1m'), 'Ogre')).toBe(21)
  })
})

test('a potion is foretold for its drinker, though its spell falls on nobody unless aimed', () => {
  const game = sampleGame().do('Ilsa potion Poison')
  expect(preview(game, 'Ilsa drink Poison').join(' ')).toMatch(/Ilsa: saves \d+%/)
})
