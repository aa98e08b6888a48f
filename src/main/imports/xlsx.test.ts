import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { columnsOf, read, refusal, source } from './testing/sources'
import { rowsXml, workbook } from './testing/workbook'

const xlsx = (sheets) => source(workbook(sheets), 'party.xlsx')
const PARTY = [
  ['Name', 'Int'],
  ['Ilsa', 17],
]
const withInt = (cell) =>
  xlsx({
    Party: [
      ['Name', 'Int'],
      ['Ilsa', cell],
    ],
  })

test('the first sheet with a party is read, below its title', async () => {
  const { sheets, notes } = await read(
    xlsx({
      Loot: [
        ['Name', 'Worth'],
        ['Opal', 60],
      ],
      Heroes: [['Our party'], [], ...PARTY],
      Retired: [
        ['Name', 'Level'],
        ['Oak', 4],
      ],
    }),
  )
  expect(sheets).toEqual([{ name: 'Ilsa', int: 17 }])
  expect(notes).toEqual(['party.xlsx, sheet Retired was not read: only the first party is.'])
})

test('a formula gives its saved result, as the spreadsheet shows it', async () => {
  const { sheet, notes } = await read(withInt({ type: 'n', xml: '<f>1.7*10</f><v>17.000000000000004</v>' }))
  expect([sheet.int, notes]).toEqual([17, []])
})

test('a formula without a result is noted', async () => {
  const { notes } = await read(withInt({ type: 'n', xml: '<f>10+7</f><v></v>' }))
  expect(notes).toEqual([expect.stringContaining('no saved result')])
})

test('a failed formula is not taken for a blank', async () => {
  expect(await refusal(withInt({ type: 'e', xml: '<f>Z9</f><v>#REF!</v>' }))).toBe(
    'party.xlsx, row 2, column Int: “#REF!” is not a whole number.',
  )
})

test('a sheet with strange headers can be mapped', async () => {
  const file = xlsx({
    Blank: [],
    Gruppe: [
      ['Wer', 'Klugheit'],
      ['Ilsa', 17],
    ],
  })
  expect((await columnsOf(file)).map(({ example }) => example)).toEqual(['Ilsa', '17'])
  expect((await read({ ...file, mapping: ['name', 'int'] })).sheet).toEqual({ name: 'Ilsa', int: 17 })
})

test.each([
  '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
  '<row r="1048576"><c r="XFD3"><v>1</v></c></row>',
  '<row r="99999999999"/>',
])('a far-off cell is refused before a grid is made: %s', async (xml) => {
  expect(await refusal(xlsx({ Party: rowsXml(PARTY) + xml }))).toContain('too many rows or columns')
})

test('a far-off cell that is only formatted does no harm', async () => {
  const { sheets } = await read(xlsx({ Party: `${rowsXml(PARTY)}<row r="90000"><c r="XFD90000"/></row>` }))
  expect(sheets).toHaveLength(1)
})

test('the unzipped size is measured, whatever the zip declares', async () => {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(21 * 2 ** 20) }, { level: 1 }))
  zip.writeUInt32LE(100, 22)
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24)
  expect(await refusal(source(zip, 'party.xlsx'))).toBe('party.xlsx holds more than 20 MB once unzipped.')
})

test('a text counts once for each cell that shows it', async () => {
  const rows = Array.from({ length: 30 }, () => [{ type: 's', xml: '<v>0</v>' }])
  expect(await refusal(source(workbook({ Party: rows }, 'a'.repeat(2 ** 20))))).toContain('at most 20 MB')
})

test('a cut-off workbook and another kind of zip are named as such', async () => {
  expect(await refusal(source(workbook({ Party: PARTY }).slice(0, 400)))).toContain('cut off or damaged')
  expect(await refusal(source(zipSync({ 'content.xml': strToU8('<a/>') })))).toContain('not a whole xlsx')
})

test('a creature’s figures are read, with a spell failure that the spreadsheet keeps as a fraction', async () => {
  const { sheet } = await read(
    xlsx({
      Party: [
        [
          'Name',
          'Dex',
          'Armor Class',
          'Flat-footed',
          'Ref',
          'Spell failure',
          'Worn',
          'Ability damage',
          'Notes',
        ],
        ['Ilsa', 14, 12, 10, -1, 0.15, 'Headband +2 int; Buckler', '2 Int', 'Owes 50 gp'],
      ],
    }),
  )
  expect(sheet).toEqual({
    ...{ name: 'Ilsa', dex: 14, ac: 12, flatFooted: 10, reflex: -1, failure: 15 },
    ...{ worn: ['Headband +2 int', 'Buckler'], abilityDamage: { int: 2 }, notes: 'Owes 50 gp' },
  })
})
