import { expect, test } from 'vitest'
import { refusal, source } from './testing/sources'

const from = (systemId, fields) => ({ name: 'Bo', ...fields, _stats: { systemId } })

test.each([
  [from('dnd5e', { items: [] }), 'a Foundry actor for D&D 5e'],
  [from('pf2e', { items: [] }), 'a Foundry actor for Pathfinder 2e'],
  [{ items: [], flags: { exportSource: { system: 'sfrpg' } } }, 'a Foundry actor for Starfinder'],
  [{ data: { attributes: { smarts: {} } } }, 'a Foundry actor for Savage Worlds'],
  [{ system: { abilities: { str: { proficient: 0 } } } }, 'a Foundry actor for D&D 5e'],
  [from('ose', { system: { attributes: { savingThrows: {} } } }), 'a Foundry actor for the system “ose”'],
  [from('pf1', { type: 'vehicle', items: [], system: {} }), 'a Foundry actor of the type “vehicle”'],
  [from('D35E', { type: 'spell', system: { level: 2 } }), 'a Foundry item'],
  [from('pf1', { pages: [] }), 'a Foundry journal entry'],
  [{ success: true, build: { keyability: 'int' } }, 'a character from Pathbuilder'],
  [{ data: { baseHitPoints: 8 } }, 'a character from D&D Beyond'],
  [{ schema_version: 3, character: { attribs: [] } }, 'a character from Roll20'],
  [{ sheet_data: {} }, 'a character from Myth-Weavers'],
  [{ portfolio: { charId: 'a' } }, 'a character from Hero Lab Online'],
])('%j is refused by name, with what to do', async (json, what) => {
  const message = await refusal(source(json, 'bo.json'))
  expect(message).toContain(`bo.json is ${what}`)
  expect(message).toMatch(/spreadsheet|Export/)
})
