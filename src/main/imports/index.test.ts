import { describe, expect, test } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { partyJson } from '@shared/features/party/party-json'
import { sampleGame } from '@shared/testing/game'
import { readSources } from '.'
import { columnsOf, read, refusal, source } from './testing/sources'

describe('formats are told apart by content', () => {
  test('our own JSON imports under any name, with its setting', async () => {
    const game = sampleGame()
    const file = source(partyJson(game.campaign), 'party.csv')
    expect((await read(file)).game.json.characters).toEqual(game.json.characters)
    expect((await readSources([file])).settings[0]).toBeDefined()
    expect(await columnsOf(file)).toBeNull()
  })

  test.each([
    ['', 'is empty'],
    ['{"format": "manaboard-party", "characters": [{"na', 'is cut off'],
    ['{"characters": [{}', 'cut off'],
    ['{\n"a": 1,\n}', 'line 3: the JSON is cut off or not valid'],
    [
      '{"format": "manaboard-party", "version": 1, "clock": {"seconds": 0}, "characters": []}',
      'no characters',
    ],
    ['[{"name": "Ilsa"}]', 'neither a Manaboard party nor a Foundry D35E or PF1 actor'],
    ['{"name": "Ilsa", "system": {"attributes": {}}}', 'neither'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls'],
    ['SQLite format 3\0', 'is a campaign'],
    ['// mine\n{}', 'not valid'],
    ['%PDF-1.7', 'is a PDF'],
    ['<?xml version="1.0"?><party/>', 'is XML'],
    [Buffer.from('89504e470d0a1a0a0000', 'hex'), 'is a picture'],
    [Buffer.from('Name\nIlsa', 'utf16le'), 'is not UTF-8 text'],
    ['Name\nIlsa\nZo\uFFFD', 'line 3: a letter cannot be read'],
  ])('%j is refused with its cause', async (contents, cause) => {
    expect(await refusal(source(contents, 'mine'))).toMatch(new RegExp(`^mine.*${cause}`))
  })
})

test('one faulty file refuses them all', async () => {
  expect(await refusal(source('Name\nIlsa'), source('Name,Int\nOak,x', 'more.csv'))).toContain(
    'more.csv, row 2',
  )
})

describe('limits', () => {
  const party = (size) => source(['Name', ...Array.from({ length: size }, (_, at) => `Orc ${at}`)].join('\n'))
  const nested = (depth) => source(`${'['.repeat(depth)}"[[[\\"["${']'.repeat(depth)}`)
  const filled = (start, unit) => source(start + unit.repeat((LIMITS.importBytes - 100) / unit.length))

  test('500 characters, in one file or in several', async () => {
    expect(await refusal(party(500))).toBeUndefined()
    expect(await refusal(party(501))).toBe('party.csv has more than 500 characters.')
    expect(await refusal(party(300), party(300))).toBe('The import has more than 500 characters.')
  })

  test('64 levels of nesting, brackets in text apart', async () => {
    expect(await refusal(nested(64))).toContain('neither')
    expect(await refusal(nested(65))).toContain('more than 64 levels')
  })

  test('20 MB in all', async () => {
    const half = source(new Uint8Array(LIMITS.importBytes / 2 + 1))
    expect(await refusal(half, half)).toBe('An import holds at most 20 MB.')
  })

  // Anything worse than linear would run for hours on these, so the test's own time limit is the check.
  test.each([
    ['one cell', 'Name\na', ' ', 'longer than 100,000'],
    ['one row', 'Name\n', '"a",', 'longer than 100,000'],
    ['a cell of many lines', 'Name\n"', 'a\n', 'quote is not closed'],
    ['rows', 'Name\n', '"a"\n', 'too many rows'],
    ['blank rows', 'Name', '\n', 'no characters'],
    ['brackets', '', '[', 'levels deep'],
    ['PCGen lines', 'PCGVERSION:2.0', '\nA', 'far more lines'],
  ])('20 MB of %s is refused', async (_, start, unit, cause) => {
    expect(await refusal(filled(start, unit))).toContain(cause)
  })
})
