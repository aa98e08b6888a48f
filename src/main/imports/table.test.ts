import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { nameKey } from '@shared/base/names'
import { partyCsv } from '@shared/features/party/party-csv'
import { Game, sampleGame } from '@shared/testing/game'
import { readSources } from '.'
import { columnsOf, read, refusal, source } from './testing/sources'

const ZOE = { name: 'Zoë', level: 5, spells: ['Web', 'Sleep'] }
const PLAIN = 'Name,Level,Spells\nZoë,5,Web; Sleep\n'

test.each([
  ['a padded header', ' Name , LEVEL,spells\nZoë,5,Web; Sleep'],
  ['other spellings', 'Character,Lvl,Spells known\nZoë,5th,"Web, Sleep"'],
  ['a byte-order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['semicolons', 'sep=;\nName;Level;Spells\nZoë;5,0;"Web; Sleep"'],
  ['tabs', PLAIN.replaceAll(',', '\t')],
  ['a title and blank rows', `[Spring] party,,\n\n${PLAIN},,\n`],
  ['a code fence', `\`\`\`csv\n${PLAIN}\`\`\`\n`],
  ['a repeated header', `${PLAIN}Name,Level,Spells\n`],
  ['dashes for blanks', 'Name,Level,Spells,HP\nZoë,5,Web; Sleep,—'],
])('a table with %s', async (_, contents) => {
  expect((await read(source(contents))).sheets).toEqual([ZOE])
})

test('quotes in pasted cells are kept', async () => {
  const { sheet } = await read(source('Name\tInt\n"Red" Ilsa\t17\n', 'Pasted cells'))
  expect(sheet).toEqual({ name: '"Red" Ilsa', int: 17 })
})

test('a row of totals is left out, but not someone called Total', async () => {
  const { sheets, notes } = await read(source('Name,Class,HP\nIlsa,Wizard,9\nTotal,Bard,8\nTotal,,17'))
  expect(sheets.map(({ hp }) => hp)).toEqual([9, 8])
  expect(notes).toEqual(['party.csv: row 4, “Total”, was taken for totals and left out.'])
})

describe('an import is never silent', () => {
  test.each([
    ['Name,Level\nIlsa,5\nOak,abc', 'party.csv, row 3, column Level: “abc” is not a whole number.'],
    ['Name,Level\n,5', 'party.csv, row 2, column Name: A character needs a name.'],
    ['Name,Level\n', 'party.csv has a header but no characters.'],
    ['Who,Level\nIlsa,5', 'party.csv has no header row with a Name column.'],
    ['Name,Int,Intelligence\nIlsa,1,2', 'party.csv, row 2, column Int: Two columns mean this'],
    ['Name,Spells\nIlsa,"Web', 'party.csv, row 2, column 2: a quote is not closed where it should be.'],
    ['Name,Spells\nIlsa,Web,Sleep', 'party.csv, row 2: It has more cells than the header.'],
  ])('%j', async (text, message) => {
    expect(await refusal(source(text))).toContain(message)
  })

  test('a fault in a later row changes nothing', async () => {
    const game = sampleGame()
    const before = game.campaign
    const command = await readSources([source('Name,Mana\nIlsa,1\nOak,999')])
    expect(game.refusal(command)).toContain('party.csv, row 3, column Mana')
    expect(game.campaign).toBe(before)
  })
})

describe('mapping by hand', () => {
  const foreign = source('Unsere Gruppe\nWer;Stufe;Int\nIlsa;;17\nOak;4;10')
  const mapped = (file, ...mapping) => ({ ...file, mapping })

  test('columns are listed although the table is refused', async () => {
    expect(await refusal(foreign)).toContain('no header row')
    expect(await columnsOf(foreign)).toEqual([
      { header: 'Wer', field: null, example: 'Ilsa' },
      { header: 'Stufe', field: null, example: '4' },
      { header: 'Int', field: 'int', example: '17' },
    ])
  })

  test('the mapping overrides what is recognised', async () => {
    const { sheets, notes } = await read(mapped(foreign, 'name', 'level', null))
    expect(sheets).toEqual([{ name: 'Ilsa' }, { name: 'Oak', level: 4 }])
    expect(notes).toEqual(['party.csv: row 2 was taken as the header.', 'Columns ignored: Int.'])
  })

  test('cells pasted without their header lose nobody', async () => {
    const { sheets } = await read(mapped(source('Ilsa\t5\nOak\t4', 'Pasted cells'), 'name', 'level'))
    expect(sheets.map(({ name }) => name)).toEqual(['Ilsa', 'Oak'])
  })

  test.each([
    [[null, 'level'], 'choose the column that holds the names'],
    [['name', 'int', 'int'], 'Two columns mean this'],
    [['name', 'luck'], 'column 2 cannot be read'],
  ])('%j is refused', async (mapping, message) => {
    expect(await refusal(mapped(foreign, ...mapping))).toContain(message)
  })
})

test('what is exported as CSV imports unchanged', async () => {
  const pieces = [
    ...'=+-@\'";,\\/| 1aé😀\u2028',
    '=1+1',
    '<b>',
    'a|b',
    'n/a',
    'Name',
    ', Lesser',
    ' 5 gp',
    ' +2',
  ]
  const name = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join('').trim())
    .filter(Boolean)
  const distinct = (item, key) => fc.uniqueArray(item, { maxLength: 3, selector: (one) => nameKey(key(one)) })
  const names = distinct(name, String)
  const named = (fields) => distinct(fc.record({ name, ...fields }), (one) => one.name)
  const between = (min, max) => fc.integer({ min, max })
  const anyParty = named({
    player: name,
    inParty: fc.boolean(),
    classes: fc
      .tuple(fc.subarray([{ name: 'Wizard', level: 3 }]), named({ level: between(1, 9) }))
      .map((classes) => classes.flat()),
    initiative: between(-5, 5),
    maxHp: between(1, 2000),
    feats: names,
    domains: names,
    spells: names.filter((spells) => spells.length > 0),
    gems: named({ value: between(100, 5000), stored: between(0, 5), drawn: between(0, 5) }),
    adders: named({ rating: between(1, 5), used: between(0, 1) }),
  }).filter((party) => party.length > 0)
  const sheetsOf = (game) => game.json.characters.map(({ sheet }) => sheet)

  await fc.assert(
    fc.asyncProperty(anyParty, async (party) => {
      const game = new Game().do(...party.map((sheet) => ({ type: 'addCharacter', sheet })))
      const again = await read(source(partyCsv(game.campaign)))
      expect(sheetsOf(again.game)).toEqual(sheetsOf(game))
    }),
    { seed: 1, numRuns: 300 },
  )
})
