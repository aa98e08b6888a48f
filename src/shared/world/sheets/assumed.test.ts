import { describe, expect, test } from 'vitest'
import { Game, sampleGame } from '../../testing/game'

const newcomer = (calling) => new Game().import(`Name,Class\nPip,${calling}`)
const sheetOf = (game, name = 'Pip') => game.who(name).sheet

test.each([
  ['Wizard 1', 12, 5],
  ['Wizard 1', 3, 1],
  ['Wizard 5', 12, 5 + 4 * 4],
  ['Fighter 1', 14, 12],
  ['Rogue 1 / Fighter 2', 10, 6 + 2 * 6],
])('a new %s with Con %i has %i hit points', (calling, con, hp) => {
  expect(new Game().import(`Name,Class,Con\nPip,${calling},${con}`).who('Pip').hp.max).toBe(hp)
})

describe('assumed figures', () => {
  test('are those that nobody gave', () => {
    const game = new Game().import('Name,Class,Int,Wis,Cha,HP,Ranks\nPip,Wizard,17,9,9,4,4')
    expect(game.character('Pip').assumed).toEqual(['con', 'concentration', 'fortitude'])
  })

  test('follow Con, the level and the class', () => {
    const game = newcomer('Wizard').do('Pip set con 14')
    expect(sheetOf(game)).toMatchObject({ fortitude: 2, concentration: 6, hp: 6, maxHp: 6 })
    game.do('Pip set level 5')
    expect(sheetOf(game)).toMatchObject({
      int: 16,
      fortitude: 3,
      concentration: 10,
      ranks: 8,
      hp: 26,
      mana: 31,
    })
    game.do('Pip set class Cleric')
    expect(sheetOf(game)).toMatchObject({ int: 10, wis: 16, fortitude: 6, ranks: 8, hp: 38, mana: 53 })
  })

  test('stop following once typed, even just as they stood', () => {
    const game = newcomer('Wizard').do('Pip set fortitude +4', 'Pip set concentration 5', 'Pip set con 14')
    expect(sheetOf(game)).toMatchObject({ fortitude: 4, concentration: 5, maxHp: 6 })
  })
})

describe('typed totals', () => {
  const answer = (game, type) => game.do({ type, who: game.character('Ilsa').id })

  test('stay, and are offered the change', () => {
    const game = sampleGame().do('Ilsa set con 16')
    expect(sheetOf(game, 'Ilsa')).toMatchObject({ fortitude: 3, concentration: 10, maxHp: 24 })
    expect(game.said).toContain('the sheet offers Concentration 10 → 11, Fortitude 3 → 4, Max HP 24 → 29')
    expect(sheetOf(answer(game, 'takeOffer'), 'Ilsa')).toMatchObject({
      fortitude: 4,
      concentration: 11,
      hp: 29,
    })
    expect(game.character('Ilsa').offered).toBeUndefined()
  })

  test('lose the offer when the edit is reversed, they are typed again, or it is declined', () => {
    const game = sampleGame().do('Ilsa set con 16')
    expect(game.copy().do('Ilsa set con 14').campaign).toEqual(sampleGame().campaign)
    expect(game.do('Ilsa set fortitude 4').character('Ilsa').offered).toEqual({ concentration: 1, maxHp: 5 })
    expect(answer(game, 'declineOffer').character('Ilsa').offered).toBeUndefined()
    expect(game.said).toContain('the figures stay as typed')
  })
})

describe('a level gained', () => {
  test('brings average hit points and a rank, unless told otherwise', () => {
    const game = sampleGame().do('Ilsa damage 4')
    expect(sheetOf(game.copy().do('Ilsa level up'), 'Ilsa')).toMatchObject({ hp: 25, maxHp: 29, ranks: 9 })
    expect(sheetOf(game.do('Ilsa level up hp 0 ranks 0'), 'Ilsa')).toMatchObject({ maxHp: 24, ranks: 8 })
    expect(game.character('Ilsa').offered).toEqual({ fortitude: 1, concentration: 1 })
  })

  test('moves the assumed figures, and hit points that were rolled are no longer assumed', () => {
    const game = newcomer('Wizard 2').do('Pip level up')
    expect(sheetOf(game)).toMatchObject({ maxHp: 13, ranks: 6, fortitude: 2, concentration: 7 })
    expect(sheetOf(game.copy().do('Pip set con 14')).maxHp).toBe(16)
    expect(sheetOf(game.do('Pip level up hp 2', 'Pip set con 14')).maxHp).toBe(15)
  })
})
