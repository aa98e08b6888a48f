import { describe, expect, test } from 'vitest'
import { parseLine } from '../../features/quick-entry/parse'
import { Game, sample, sampleGame } from '../../testing/game'

const table = sampleGame().import(sample('fudge-party.csv')).do('Ilsa set con damage 3', 'Ilsa set hp 10')

describe('set', () => {
  test.each([
    ['Ilsa', 'con damage +2', { conDamage: 5 }],
    ['Ilsa', 'con damage -2', { conDamage: 1 }],
    ['Ilsa', 'con damage 2', { conDamage: 2 }],
    ['Ilsa', 'hp +2', { hp: 12 }],
    ['Ilsa', 'hp -2', { hp: -2 }],
    ['Ilsa', 'max hp +5', { maxHp: 29 }],
    ['Ilsa', 'mana −5', { mana: 26 }],
    ['Ilsa', 'int +2', { int: 19 }],
    ['Ilsa', 'level +1', { level: 6 }],
    ['Ilsa', 'ranks +1', { ranks: 9 }],
    ['Ilsa', 'fortitude +5', { fortitude: 5 }],
    ['Ilsa', 'concentration +5', { concentration: 5 }],
    ['Ilsa', 'initiative -1', { initiative: -1 }],
    ['Edric', 'components -100', { components: 400 }],
    ['Edric', 'int +3', { int: 3 }],
    ['Edric', 'thaumatology +5', { thaumatology: 5 }],
    ['Maud', 'endurance +1', { endurance: 2 }],
    ['Maud', 'endurance -1', { endurance: -1 }],
  ])('%s set %s', (name, rest, sheet) => {
    expect(table.copy().do(`${name} set ${rest}`).who(name).sheet).toMatchObject(sheet)
  })

  test.each([
    ['Ilsa set con damage -4', 'Con damage must be a whole number from 0 to 100, not −1.'],
    ['Edric set con damage +1', 'Edric’s sheet has no Con damage.'],
  ])('%s is refused', (line, why) => {
    expect(table.copy().refusal(line)).toBe(why)
  })

  test('suggests only the fields of the character’s own sheet', () => {
    const { campaign } = new Game().import(sample('fudge-party.csv'))
    const labels = (line) => parseLine(campaign, line).completions.map(({ label }) => label)
    expect(labels('Edric set m')).toEqual(['Max HP', 'Max endurance'])
    expect(labels('Edric set c')).toEqual(['Class', 'Components'])
  })
})

describe('lists', () => {
  const change = (game, type, name, field, entry) =>
    game.do({ type, who: game.character(name).id, field, entry })

  test.each([
    ['Ilsa', 'feats', 'Extend Spell', 'Still Spell', ['Empower Spell', 'Store Mana', 'Still Spell']],
    ['Ilsa', 'feats', 'Store Mana', 'extend', ['Empower Spell', 'Extend Spell']],
    ['Tovan', 'domains', 'sun', 'War', ['Healing', 'War']],
    ['Edric', 'spells', 'Web', 'fly', ['Sleep', 'Fireball', 'Fly']],
    ['Maud', 'arts', 'Flame', 'Web', ['Forge', 'Web']],
    ['Maud', 'aspects', 'spontaneous', 'book', ['book']],
  ])('%s’s %s gain and lose an entry at a time: − %s, + %s', (name, field, gone, come, left) => {
    const game = change(table.copy(), 'removeFromList', name, field, gone)
    game.try({ type: 'addToList', who: game.character(name).id, field, entry: come })
    expect(game.who(name).sheet[field]).toEqual(left)
  })

  test('rubbing out a spell brings no aspect', () => {
    const game = table.copy().do('Edric set aspects neither')
    expect(change(game, 'removeFromList', 'Edric', 'spells', 'Web').who('Edric').fudge.aspects).toEqual([])
  })
})
