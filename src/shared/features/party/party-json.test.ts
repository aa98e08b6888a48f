import Ajv from 'ajv/dist/2020'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { Game, sample, sampleGame } from '../../testing/game'
import { anyPlay, played } from '../../testing/generated'
import { partyFile } from './party-file'
import { readPartyJson } from './read-party-json'

function importing(...files) {
  const readings = files.map((json) => readPartyJson('party.json', json))
  const rows = readings.flatMap((reading, file) => reading.rows.map((row) => ({ ...row, file })))
  return { type: 'importParty', source: 'party.json', rows, settings: readings.map(({ setting }) => setting) }
}

test('the shipped JSON Schema is the model’s, and an export meets it', async () => {
  const schema = z.toJSONSchema(partyFile, { io: 'input', reused: 'ref' })
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../../resources/party.schema.json',
  )
  const meets = new Ajv({ strict: false }).compile(schema)
  expect(meets(sampleGame().do('Ilsa store Ruby', 'fight').json)).toBe(true)
  expect(meets({ format: 'manaboard-party', version: 1, characters: [{ name: 5 }] })).toBe(false)
})

test('a party comes back exactly, and goes on to live the same days', async () => {
  await fc.assert(
    fc.property(anyPlay, (play) => {
      const game = played(play)
      for (const line of ['end', 'abandon', 'abandon']) game.try(line)
      const again = new Game().do(importing(game.json))
      expect(again.json).toEqual(game.json)
      expect(again.do('+3d').json).toEqual(game.do('+3d').json)
    }),
    { seed: 6, numRuns: 60 },
  )
})

test('in a campaign under way, timers keep what they had left, and nothing is doubled', () => {
  const { json } = sampleGame().do('Ilsa cast Mage Armor from Ring roll 9', 'Ilsa store Ruby', '+3h')
  const game = sampleGame().do('+9d', importing(json), importing(json), '+1h')
  expect(game.json.characters).toHaveLength(6)
  expect(game.who('Ilsa')).toMatchObject({
    effects: [{ secondsLeft: 3600 }],
    gems: [{ stored: 2 }, { stored: 6 }],
    adders: [{ usesLeft: 1 }],
  })
  expect(game.do('+20h').who('Ilsa').adders[0].usesLeft).toBe(2)
})

test('figures that a script has edited win', () => {
  const { json } = sampleGame()
  Object.assign(json.characters[0], {
    name: 'Isla',
    mana: { current: 0, max: 31 },
    hp: { current: 3, max: 24 },
  })
  json.characters[0].gems[1].stored = 1
  json.characters[0].sheet.int = 19
  expect(new Game().do(importing(json)).who('Isla')).toMatchObject({
    mana: { current: 0, max: 33 },
    hp: { current: 3 },
    gems: [{}, { stored: 1 }],
  })
})

test.each([
  [{ version: 2 }, 'was exported by a newer Manaboard'],
  [{ characters: [] }, 'holds no characters'],
  [
    { characters: [{ name: 'A' }, { name: 'B', hp: { current: 'lots' } }] },
    'party.json, character 2: HP must be a whole number',
  ],
])('%j is refused', (change, why) => {
  expect(readPartyJson('party.json', { ...sampleGame().json, ...change }).message).toContain(why)
})

test('two files, or a copied block, may use the same ids and still be different people', () => {
  const mana = sampleGame().do('effect Ward 1h on Ilsa').json
  const fudge = new Game().import(sample('fudge-party.csv')).do('effect Fog 1h on Edric').json
  mana.characters.splice(0, 0, { ...mana.characters[0], name: 'Twin' })
  const game = new Game().do(importing(mana, fudge))
  expect(
    game.json.characters
      .map(({ name, gems, effects }) => `${name} ${gems.length} ${effects[0]?.name ?? ''}`.trim())
      .join(),
  ).toBe('Twin 2,Ilsa 2 Ward,Tovan 0,Wren 0,Oak 0,Sera 0,Brann 0,Edric 0 Fog,Maud 0')
})

test('a timer on a foe is exported in the middle of a fight, under the foe’s name', () => {
  const game = sampleGame().do('add Orc', 'fight', 'effect Charm 5h on Orc')
  expect(game.json.setting.effects).toMatchObject([{ name: 'Charm', on: [], absent: ['Orc'] }])
})
