import { readFileSync } from 'node:fs'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readSources } from '.'
import { read, refusal, source } from './testing/sources'
import { workbook } from './testing/workbook'

const fixture = (name) => source(readFileSync(new URL(`testing/${name}`, import.meta.url)), name)
const zip = (parts) =>
  source(zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]))))
const namesIn = async (contents) => (await read(source(contents))).sheets.map(({ name }) => name)
const notesOf = (game) => game.json.characters[0].sheet.notes

describe('text', () => {
  test.each(['Zoë', 'Éowyn', 'Björn', 'D’Arcy', 'Ilsa 🔥', 'Łucja', '李'])('%s in Unicode', async (name) => {
    for (const bytes of [Buffer.from(`Name\n${name}`), Buffer.from(`\uFEFFName\n${name}`, 'utf16le')])
      expect(await read(source(bytes))).toMatchObject({ sheets: [{ name }], notes: [] })
  })

  test('Excel’s plain CSV is read, and the guess is told', async () => {
    const { sheet, notes } = await read(
      source(Buffer.from('Name,Class\r\nZo\xEB D\x92Arcy,Wizard', 'latin1')),
    )
    expect(sheet.name).toBe('Zoë D’Arcy')
    expect(notes).toEqual([expect.stringContaining('was read as windows-1252')])
  })

  test('a small party in Excel’s plain CSV is spelt right or refused with the remedy, and never misspelt', async () => {
    const names = [
      'Zoë',
      'Éowyn',
      'Søren',
      'Åsa',
      'Iñigo',
      'Þóra',
      'Ælfric',
      'Anaïs',
      'João',
      'Hélène',
      'Sigurð',
    ]
    const tables = names.flatMap((name) =>
      [`Name\n${name}`, `Name,Class,Level\n${name},Wizard,5`, `Name;Player\n${name};Kazimierz`].map(
        (text) => [name, text],
      ),
    )
    for (const [name, text] of tables) {
      expect(await namesIn(text)).toEqual([name])
      const { rows, message } = await readSources([source(Buffer.from(text, 'latin1'))])
      if (rows) expect(rows[0].sheet.name).toBe(name)
      else expect(message).toContain('“CSV UTF-8”')
    }
  })

  test('one accent in UTF-8 is read among any amount of English', async () => {
    const notes = 'He is the one that went to the tower and then to the town in the east and is still there. '
    for (const times of [1, 10])
      expect(await read(source(Buffer.from(`Name,Notes\nIñigo,${notes.repeat(times)}`)))).toMatchObject({
        sheets: [{ name: 'Iñigo' }],
        notes: [],
      })
  })

  test('an accent far down a file is read', async () => {
    expect(await namesIn(`Name\nIlsa${' '.repeat(90_000)}\nZoë`)).toEqual(['Ilsa', 'Zoë'])
  })
})

describe('workbooks', () => {
  test.each(['ods', 'xlsx', 'csv'])('the sample party, saved by LibreOffice as %s', async (kind) => {
    const sample = (await read(source(readFileSync('resources/samples/party.csv')))).sheets
    const { sheets, game, notes } = await read(fixture(`libreoffice.${kind}`))
    expect(sheets).toEqual(sample.with(2, { ...sample[2], failure: 15, player: 'Zoë' }))
    expect(game.json.characters[2].sheet.notes).toBe('Joined: 2026-03-14')
    expect(notes.some((note) => note.endsWith('Old & gone was not read: it is hidden.'))).toBe(kind !== 'csv')
  })

  test('a chart sheet is passed over', async () => {
    const parts = unzipSync(workbook({ Chart: [], Party: [['Name'], ['Ilsa']] }))
    const links = 'xl/_rels/workbook.xml.rels'
    parts[links] = strToU8(Buffer.from(parts[links]).toString().replace('/worksheet"', '/chartsheet"'))
    expect(await namesIn(zipSync(parts))).toEqual(['Ilsa'])
  })

  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
  const ods = (last) =>
    zip({
      mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
      'content.xml': `<office:document-content><office:body><office:spreadsheet><table:table>
        <table:table-row>${cell('Name')}</table:table-row><table:table-row>${cell('Ilsa')}</table:table-row>
        <table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="1000" ${last}/></table:table-row>
        </table:table></office:spreadsheet></office:body></office:document-content>`,
    })

  test('an ods may colour a billion cells, but not fill them', async () => {
    expect((await read(ods('table:style-name="red"'))).sheets).toEqual([{ name: 'Ilsa' }])
    expect(await refusal(ods('office:value-type="float" office:value="1"'))).toContain('too many rows')
  })
})

describe('rows that are not characters', () => {
  test.each([
    'Average,#DIV/0!,4.5',
    'Party total,,9',
    'Hirelings',
    '--- Second table ---',
    'Last updated 3 May',
    'Last updated,3 May',
    ',3 May,Last updated',
    ',,* = with the headband',
    'Remember to level up before Friday.',
  ])('%s is left out and listed', async (row) => {
    const { sheets, notes } = await read(source(`Name,Class,Level\nIlsa,Wizard,5\n${row}`))
    expect(sheets).toHaveLength(1)
    expect(notes).toEqual([expect.stringMatching(/row 3, .* left out/)])
  })

  test.each(['Max', 'Key', 'Page', 'Dead Tom', 'Sir Aldous of the Vale Jr.'])(
    '%s is someone',
    async (name) => {
      expect(await namesIn(`Name,Level\nIlsa,5\n${name}`)).toEqual(['Ilsa', name])
    },
  )

  test('those under NPCs are outside the party, until the next heading', async () => {
    const { sheets, notes } = await read(source('Name,In party\nIlsa\nNPCs:\nMira\nOak,yes\nHirelings\nBo'))
    expect(sheets.map(({ inParty }) => inParty)).toEqual([undefined, false, true, undefined])
    expect(notes).toContain('Taken for NPCs, by the heading above them: Mira.')
  })
})

test.each(['Name', ''])('a sheet turned sideways, with %j in its corner', async (corner) => {
  const { sheets } = await read(source(`Our party\n${corner},Ilsa,Will\nLevel,5,4\nInt,17,9\nCon,14,12`))
  expect(sheets).toEqual([
    { name: 'Ilsa', level: 5, int: 17, con: 14 },
    { name: 'Will', level: 4, int: 9, con: 12 },
  ])
})

test.each([
  ['Name,Level,Int,Spot\n,(1-20),score,Wis\nIlsa,5,18,7', { level: 5, int: 18 }],
  ['Name,HP,,AC,\n,Current,Max,Normal,Touch\nIlsa,10,24,15,12', { hp: 10, maxHp: 24, ac: 15, touch: 12 }],
  ['Name,Saves,,\n,Fort,Ref,Will\nIlsa,1,2,5', { fortitude: 1, reflex: 2, will: 5 }],
])('a header of two rows: %j', async (text, figures) => {
  const { sheets, notes } = await read(source(text))
  expect(sheets).toEqual([{ name: 'Ilsa', ...figures }])
  expect(notes).toContain('party.csv: row 2 was taken as part of the header.')
})

test('a mage without a class keeps an Endurance of 0, whether Fair or spent', async () => {
  const { game } = await read(source('Name,Endurance\nAsh,0\nBo,0/3'))
  expect(game.json.characters.map(({ sheet }) => sheet.maxEndurance)).toEqual([0, 3])
})

test('Level 1 and Level 2 are no levels without their classes', async () => {
  expect((await read(source('Name,Level,Level 1,Level 2\nIlsa,5,4,3'))).sheet).toEqual({
    name: 'Ilsa',
    level: 5,
  })
})

test('a figure that is set with a remark says what it left out', async () => {
  const { game } = await read(source('Name\nIlsa'))
  expect(JSON.stringify(game.do('ilsa set fort +2 (+4 vs poison)').events)).toContain(
    'without “+4 vs poison”',
  )
})

describe('columns without a field', () => {
  test('they go into Notes, and a second import keeps the GM’s own lines', async () => {
    const { game, notes } = await read(source('Name,Notes,Spot,Listen,Swim\nIlsa,Owes 50 gp,+7,2,-'))
    expect(notes).toEqual(['Columns kept in Notes: Spot and Listen.'])
    game.do(await readSources([source('Name,Spot,LISTEN\nIlsa,+8,2')]))
    expect(notesOf(game)).toBe('Owes 50 gp\nSpot: +8\nLISTEN: 2')
  })

  test.each(['Gear', 'Magic items', 'Equipped'])(
    '%s is noted, and adds nothing to the totals',
    async (header) => {
      const { game } = await read(source(`Name,AC,${header}\nIlsa,18,"full plate, rope"`))
      expect(game.json.characters[0]).toMatchObject({ stats: { ac: 18 }, worn: [] })
      expect(notesOf(game)).toBe(`${header}: full plate, rope`)
    },
  )

  test('a Notes cell joins the GM’s own notes, once', async () => {
    const file = source('Name,Notes\nIlsa,Owes 50 gp')
    const { game } = await read(file)
    game.do({ type: 'editCharacter', who: game.character('Ilsa').id, sheet: { notes: 'Is the heir' } })
    game.do(await readSources([file])).do(await readSources([file]))
    expect(notesOf(game)).toBe('Is the heir\nOwes 50 gp')
  })

  test('one without a header is listed', async () => {
    const { notes } = await read(source('Name,Int,,Con,\nIlsa,18,+4,14,'))
    expect(notes).toEqual(['Left out for want of a header: column 3.'])
  })

  test('one too long for Notes does not stop the import', async () => {
    const { game } = await read(source(`Name,Saga,Spot\nIlsa,${'a'.repeat(4000)},7`))
    expect(notesOf(game)).toBe('Spot: 7')
  })
})

test.each([
  ['Name,Int,Int\nIlsa,+3,17', { int: 17 }],
  ['Name,Level,Lvl\nIlsa,5,5', { level: 5 }],
  ['Name,Spells,Spells\nIlsa,Web,Sleep', { spells: ['Web', 'Sleep'] }],
  ['Name,Class,Level,Class 2,Level 2\nIlsa,Wizard,3,Fighter,2', { classes: [{ level: 3 }, { level: 2 }] }],
  ['Name,Character\nAnn,Ilsa', { player: 'Ann' }],
  ['Name,Class,Level,Class,Level\nIlsa,Wizard,3,Fighter,2', { classes: [{ level: 3 }, { level: 2 }] }],
])('two columns for one field: %j', async (text, sheet) => {
  expect((await read(source(text))).sheet).toMatchObject({ name: 'Ilsa', ...sheet })
})

test.each([
  ['a Hero Lab portfolio', zip({ 'index.xml': '', 'herolab/lead1.xml': '' })],
  ['a Hero Lab export', source('<?xml version="1.0"?><document signature="Hero Lab Export">')],
  ['a Fantasy Grounds', source('<?xml version="1.0"?><root version="4" release="8|CoreRPG:4">')],
  ['a Word document', zip({ 'word/document.xml': '' })],
  ['a Numbers', zip({ 'Index/Document.iwa': '' })],
  ['a rich text', source('{\\rtf1 Ilsa}')],
  ['a web page', source('<!DOCTYPE html>')],
])('%s is refused by name', async (what, file) => {
  expect(await refusal(file)).toContain(`is ${what}`)
})
