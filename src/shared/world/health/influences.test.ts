import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readPartyJson } from '../../features/party/read-party-json'
import { anyPlay, start } from '../../testing/generated'
import { allCreatures } from '../creatures/people'
import { influencesByBearer } from './influences'

function expectUpToDate({ campaign }) {
  const kept = allCreatures(campaign).flatMap(({ id, influences }) => (influences ? [[id, influences]] : []))
  expect(new Map(kept)).toEqual(influencesByBearer(campaign))
}

test('what bears on each creature is what the effects and items say, through undo, import and removal', async () => {
  await fc.assert(
    fc.property(anyPlay, (play) => {
      const game = start(play).do('ilsa wear Hat +2 int', 'effect Ward on ilsa, oak +1 saves')
      const { rows, setting } = readPartyJson('party.json', game.json)
      const acts = [
        ...play.lines,
        'undo',
        { type: 'importParty', source: 'party.json', rows, settings: [setting] },
        { type: 'removeCharacter', who: game.character('Ilsa').id },
        'undo',
      ]
      for (const act of acts) {
        game.try(act)
        expectUpToDate(game)
      }
    }),
    { seed: 8, numRuns: 40 },
  )
})
