import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Game, sampleGame } from '../../testing/game'
import { anyPlay, start } from '../../testing/generated'
import { partyCsv } from './party-csv'
import { readPartyJson } from './read-party-json'

function importJson(game, json) {
  const { rows, setting } = readPartyJson('party.json', json)
  return game.do({ type: 'importParty', source: 'party.json', rows, settings: [setting] })
}

function burdenedPlay(play) {
  const game = start(play).do(
    'ilsa set class Wizard 5 / Loremaster 2',
    'ilsa wear Headband of Intellect +2',
    'tovan cast aid on ilsa roll 20 anyway',
    'effect Vigour 1d on tovan +4 enhancement con +2 wis shaken',
  )
  for (const line of play.lines) game.try(line)
  return game
}

/** A CSV writes any death as −10 hit points, so of the dead only their death is compared. */
const inForce = (game) =>
  game.json.characters.map(({ name, status, stats, hp, mana, tempHp, fudge, worn, effects, sheet }) =>
    status === 'dead'
      ? { name, status }
      : {
          name,
          stats,
          hp,
          mana,
          tempHp,
          fudge,
          classes: sheet.classes,
          worn: worn.map((one) => one.name).sort(),
          effects,
        },
  )

test('whatever was played, the CSV and the JSON bring the same figures into a new campaign', () => {
  fc.assert(
    fc.property(anyPlay, (play) => {
      const game = burdenedPlay(play)
      expect(inForce(importJson(new Game(), game.json))).toEqual(inForce(game))
      expect(inForce(new Game().import(partyCsv(game.campaign)))).toEqual(inForce(game))
    }),
    { seed: 1, numRuns: 20 },
  )
})

test('a CSV imported again starts no second effect, and costs no hit points', () => {
  const game = sampleGame().do('effect Vigour 1h on ilsa +4 con')
  const before = inForce(game)
  game.import(partyCsv(game.campaign))
  expect(inForce(game)).toEqual(before)
})

test('an item that has gone to the stash since the export is not doubled', () => {
  const game = sampleGame().do('ilsa wear Hat +2 int')
  const { json } = game
  importJson(game.do('ilsa give hat to stash'), json)
  const hats = Object.values(game.campaign.items).filter(({ name }) => name === 'Hat')
  expect(hats.map(({ holder }) => holder)).toEqual([game.character('Ilsa').id])
})
