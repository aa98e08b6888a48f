import { readFileSync } from 'node:fs'
import { join } from 'node:path'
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
