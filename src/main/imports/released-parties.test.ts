import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv/dist/2020'
import { expect, test } from 'vitest'
import { read, source } from './testing/sources'

// Written by the first release, from the format 1 campaign. Never regenerate it.
const released = readFileSync(join(import.meta.dirname, 'testing/party-1.json'), 'utf8')

const figuresOf = ({ name, status, hp, conDamage, mana, gems, adders, fudge, sheet }) => ({
  ...{ name, status, hp, conDamage, mana },
  ...{ gems, adders, fudge, sheet },
})

test('a party exported by the first release imports with every figure', async () => {
  const exported = JSON.parse(released)
  const { game } = await read(source(released, 'party.json'))
  expect(exported.characters).toHaveLength(12)
  expect(game.json.characters).toMatchObject(exported.characters.map(figuresOf))
  expect(game.json.clock).toEqual(exported.clock)
  expect(game.json.setting.rules).toEqual(exported.setting.rules)
  expect(game.json.setting.stash.map(({ name }) => name)).toEqual(['Jade', 'Rod'])
})

// Written from the format 4 campaign that uses every feature, in mid-fight. Never regenerate it.
const full = readFileSync(join(import.meta.dirname, 'testing/party-4.json'), 'utf8')

test('a party that uses every feature of format 4 imports, and exports the same again', async () => {
  const { clock, characters, setting } = JSON.parse(full)
  // The activity in force comes of the fight, which is not imported.
  for (const one of characters) delete one.activity
  const { game } = await read(source(full, 'party.json'))
  expect(game.json).toMatchObject({ clock, characters, setting, encounter: null })
})

test('that party meets the shipped JSON Schema', () => {
  const schema = readFileSync(join(import.meta.dirname, '../../../resources/party.schema.json'), 'utf8')
  const ajv = new Ajv({ strict: false })
  expect(ajv.validate(JSON.parse(schema), JSON.parse(full)), ajv.errorsText()).toBe(true)
})
