import { expect, test } from 'vitest'
import { Game, sampleGame } from '../../testing/game'
import { columnFor } from './columns'
import { readCells } from './read-cells'

const read = (cells) =>
  readCells(new Map(Object.entries(cells).map(([header, text]) => [columnFor(header), text])))

test.each([
  ...['18/24', '18 of 24', '18 (max 24)'].map((text) => ['HP', text, { hp: 18, maxHp: 24 }]),
  ...['17 (+3)', '+3 (17)', '17/+3', '17 (3)'].map((text) => ['Int', text, { int: 17 }]),
  ...['15/12/13', '15 (touch 12, flat 13)', '15, flat-footed 13, touch 12', '15 (12 T, 13 FF)'].map(
    (text) => ['AC', text, { ac: 15, touch: 12, flatFooted: 13 }],
  ),
  ['Level', '5th level', { level: 5 }],
  ['Hit Points (max)', '24', { maxHp: 24 }],
  ['Party Member Name', 'Ann', { name: 'Ann' }],
  ['Worn', 'Cloak of Resistance +1', { worn: ['Cloak of Resistance +1'] }],
])('%s “%s” is read whole', (header, text, sheet) => {
  expect(read({ [header]: text })).toEqual({ sheet, notes: [] })
})

test('a part that is left out is said', () => {
  expect(read({ 'Fort Save': '+2 (+4 vs poison)', HP: '18/24', 'Max HP': '30' })).toEqual({
    sheet: { fortitude: 2, hp: 18, maxHp: 30 },
    notes: [
      'Fortitude “+2 (+4 vs poison)” is read without “+4 vs poison”.',
      'Max HP is given twice, and 30 is taken from its own column.',
    ],
  })
})

test.each([
  ['AC', '15/12', 'more than one figure'],
  ['Str', '14 (18)', 'more than one figure'],
  ['HP', '24/18', 'more left than its maximum'],
  ['Level', '2/3', 'one class for each level'],
])('%s “%s” is refused with its cause', (header, text, cause) => {
  expect(read({ [header]: text }).message).toContain(cause)
})

test('“set” reads the same forms', () => {
  const game = sampleGame().do('ilsa set hp 18/24', 'ilsa set int +4 (19)')
  expect(game.who('Ilsa').sheet).toMatchObject({ hp: 18, maxHp: 24, int: 19 })
})

test.each([0, -1])('a Fudge mage keeps Endurance %i, and is said to have neither aspect', (endurance) => {
  const game = new Game().import(`Name,Class,Endurance\nNan,Fudge mage,${endurance}`)
  expect(game.character('Nan').magic).toMatchObject({ endurance, maxEndurance: endurance })
  expect(game.said).toContain('Nan has neither aspect')
})

test('an art that another campaign renamed is left out, with a note', () => {
  expect(new Game().import('Name,Class,Arts\nNan,Fudge mage,Ember').said).toContain(
    '“Ember” is not an art here',
  )
})
