import { expect, test } from 'vitest'
import { partyCsv } from '../../features/party/party-csv'
import { Game, sampleGame } from '../../testing/game'

test('every column of the sample party is kept', () => {
  const [, ilsa, tovan] = partyCsv(sampleGame().campaign).split('\r\n')
  expect(ilsa).toContain(
    'Ilsa,,Wizard,5,17,10,10,14,8,0,10,3,2,24,24,31,31,0,Light,Empower Spell; Extend Spell; Store Mana,,Identify; ',
  )
  expect(ilsa).toContain('Haste; Stoneskin,Ruby 100 gp; Opal 60 gp 6 mana,Ring +2')
  expect(tovan).toContain('Tovan,,Cleric,5,12,16,13,14,8,0,10,6,0,36,36,40,53,0,Light,,Healing; Sun,,,')
})

test('a name and a class make a usual character', () => {
  const { sheet } = new Game().import('Name,Class,Level\nA,Cleric,4').who('A')
  // d8: 8 + 3 × 5, and +1 Con for each level.
  expect(sheet).toMatchObject({ wis: 16, ranks: 7, fortitude: 5, hp: 27, mana: 6 + 20 + 11 })
})

test('importing a known name changes only the cells given', () => {
  const game = sampleGame().import('Name,Mana,Spells,HP\nILSA,0,Fly,')
  expect(game.json.characters).toHaveLength(6)
  expect(game.who('Ilsa').sheet).toMatchObject({ mana: 0, spells: ['Fly'], hp: 24, int: 17 })
})

test('Max mana becomes the GM’s adjustment', () => {
  const game = sampleGame().import('Name,Max mana\nIlsa,41')
  expect(game.character('Ilsa').magic.adjustment).toBe(10)
})

test('unknown spells are listed and kept', () => {
  const game = sampleGame().import('Name,Spells\nIlsa,Frostwhip')
  expect(game.said).toContain('Unknown spells, kept for you to give a level: Frostwhip.')
  expect(game.refusal('Ilsa cast Frostwhip')).toContain('Frostwhip has no level yet')
})

test.each([
  [{ name: 'tovan' }, 'There is already someone called tovan.'],
  [{ name: 'x'.repeat(201) }, 'A name is longer than 200 characters.'],
  [{ hp: 25 }, 'HP 25 is above the maximum of 24. Raise Max HP.'],
  [{ conDamage: 15 }, 'Con damage cannot be more than Con, which is 14.'],
  [{ level: 0 }, 'Level must be a whole number from 1 to 40, not 0.'],
])('the edit %j is refused', (sheet, why) => {
  const game = sampleGame()
  expect(game.refusal({ type: 'editCharacter', who: game.character('Ilsa').id, sheet })).toBe(why)
})

test('importing what was just exported disturbs no sitting and no adder', () => {
  const game = sampleGame().do('Ilsa cast Shield from Ring roll 9', 'Ilsa store Ruby', '+5h')
  const { items, characters } = game.campaign
  game.import(partyCsv(game.campaign))
  expect([game.campaign.items, game.character('Ilsa').task]).toEqual([
    items,
    characters[game.character('Ilsa').id].task,
  ])
})

test('without Max HP, HP is taken as full after any Con damage', () => {
  expect(
    new Game().import('Name,Class,Con,HP,Con damage\nZed,Wizard 5,14,14,3').who('Zed').sheet,
  ).toMatchObject({ hp: 14, maxHp: 24 })
})

test('a value that a character has no use for is refused, or in a file, noted', () => {
  expect(sampleGame().refusal('Brann set thaumatology 4')).toBe('Brann’s sheet has no Thaumatology.')
  expect(sampleGame().import('Name,Arts\nBrann,Flame').said).toContain('Brann has no use for Arts.')
})

test('a new class in place of the old keeps its level', () => {
  expect(sampleGame().import('Name,Class\nIlsa,Mage').who('Ilsa').mana).toEqual({ current: 31, max: 31 })
})

test('a class, feat or domain that looks misspelt is queried', () => {
  const { said } = new Game().import('Name,Class,Feats,Domains\nY,Wizrd 3 / Fighter 1,Empowr; Dodge,Bogus')
  expect(said).toMatch(/“Wizrd” gives no mana. Did you mean Wizard\?.*Did you mean Empower\?.*Bogus domain/)
  expect(said).not.toMatch(/Fighter|odge/)
})
