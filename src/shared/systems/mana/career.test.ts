import { describe, expect, test } from 'vitest'
import { Game, loadedDice, sampleGame } from '../../testing/game'
import { missedStudy } from './daily-study'

const book = (game, name) => game.character(name).magic.spells

describe('levels', () => {
  test('a typed or rolled level adds its dice to both maximum and current mana, and is kept', () => {
    const game = sampleGame().do('Ilsa mana 10', 'Ilsa level up roll 8')
    game.dice = loadedDice(1, 2)
    expect(game.do('Ilsa level up hp 4').who('Ilsa')).toMatchObject({
      mana: { current: 21, max: 42 },
      hp: { max: 24 + 5 + 4 },
    })
    expect(game.character('Ilsa').magic.rolls.map(({ roll }) => roll)).toEqual([8, 3])
    expect(game.refusal('Ilsa level up roll 9')).toBe(
      'A roll of 2d4 must be a whole number from 2 to 8, not 9.',
    )
  })

  test('a paladin’s pool opens at 4th, and a cleric gains domain mana at odd levels', () => {
    const game = new Game().import('Name,Class,Wis\nP,Paladin 2,14\nC,Cleric 6,10')
    expect(game.do('P level up').who('P').mana).toBeNull()
    expect(game.do('P level up roll 3').who('P').mana).toEqual({ current: 7, max: 7 })
    expect(game.do('C level up roll 5').who('C').mana.max).toBe(35 + 4 + 7 + 11 + 16)
  })

  test('a fighter level leaves the pool alone', () => {
    const game = sampleGame().do('Ilsa level up Fighter')
    expect(game.who('Ilsa').mana.max).toBe(31)
    expect(game.refusal('Ilsa level up')).toContain('Say which class')
  })

  test('each spell uses the skill of a class that has it', () => {
    const game = new Game().import(
      'Name,Class,Int,Ranks,Spells\nM,Wizard 3 / Cleric 3,10,Spellcraft 6; Knowledge (religion) 2,Shield',
    )
    expect(
      ['Shield', 'Bless'].map((spell) => game.do(`M cast ${spell} roll 10`).events[0].check.total),
    ).toEqual([16, 12])
  })

  test('an adjustment does not drift', () => {
    const game = sampleGame().do('Ilsa set max mana 41', ...Array(3).fill('Ilsa cast Shield roll 9'), '+1d')
    expect(game.who('Ilsa').mana).toEqual({ current: 41, max: 41 })
  })

  test('metamagic runs past level 9', () => {
    const game = sampleGame().do('Ilsa set feats Heighten Spell; Quicken Spell', 'Ilsa set max mana 100')
    expect(game.do('Ilsa cast Web with heighten 9, quicken total 46').events[0]).toMatchObject({
      level: 13,
      cost: 100,
      worked: true,
      saveDc: 22,
    })
  })
})

describe('spellbooks', () => {
  test('a new wizard has Identify and four 1st-level spells of choice', () => {
    const game = new Game().import('Name,Class\nW,Wizard')
    expect(game.refusal('W learn Web')).toBe('W’s free spells go up to level 1.')
    game.do('W learn Sleep', 'W learn Shield', 'W learn Grease', 'W learn Jump')
    expect(book(game, 'W')).toEqual(['Identify', 'Sleep', 'Shield', 'Grease', 'Jump'])
    expect(game.refusal('W learn Alarm')).toContain('owed no free spell')
  })

  test('a level gives two picks, under a cap fixed before both', () => {
    const game = sampleGame().do('Ilsa level up', 'Ilsa learn Teleport')
    expect(game.refusal('Ilsa learn Disintegrate')).toBe('Ilsa’s free spells go up to level 5.')
    expect(game.do('Ilsa learn Fly').refusal('Ilsa learn Slow')).toContain('owed no free spell')
    expect(book(game.do('Ilsa level up', 'Ilsa learn Disintegrate'), 'Ilsa')).toContain('Disintegrate')
  })

  test('copying takes a day, a check, and a day more than the level', () => {
    const game = sampleGame().do('Ilsa copy Fly roll 7')
    expect(game.said).toContain('Spellcraft DC 18, and 4 days to write 6 pages for 600 gp')
    expect(game.who('Ilsa').activity).toBe('heavy')
    expect(book(game.do('Ilsa sleep', '+4d23h59m59s'), 'Ilsa')).not.toContain('Fly')
    expect(book(game.do('+1s'), 'Ilsa')).toContain('Fly')
  })

  test('a failed copy waits for a new rank', () => {
    const game = sampleGame().do('Ilsa copy Fly roll 6', '+9d')
    expect(game.refusal('Ilsa copy Fly')).toContain('before gaining a rank in Spellcraft')
    expect(book(game.do('Ilsa set ranks 9', 'Ilsa copy Fly roll 6', '+5d'), 'Ilsa')).toContain('Fly')
  })

  test('a task pauses while its owner is unconscious, and ends at death', () => {
    const game = sampleGame().do('Ilsa copy Fly roll 7', '+1h', 'Ilsa damage 25', '+1h')
    expect(game.character('Ilsa').task.done).toBe(3600)
    expect(game.do('Ilsa damage 9').character('Ilsa').task).toBeNull()
  })

  test('bards learn freely; clerics have the whole list', () => {
    expect(book(sampleGame().do('Wren learn Invisibility'), 'Wren')).toContain('Invisibility')
    expect(sampleGame().refusal('Tovan learn Bless')).toBe('Tovan already has Bless.')
  })

  test('an hour of Light a day is study, and missing it is only a reminder', () => {
    const game = sampleGame().do('+3d')
    expect(game.character('Ilsa').magic.studiedAt).toBe(3 * 86400 + 7 * 3600)
    expect(missedStudy(game.do('Ilsa heavy', '+1d').campaign, game.character('Ilsa'))).toBe(false)
    expect(missedStudy(game.do('+1d').campaign, game.character('Ilsa'))).toBe(true)
  })
})
