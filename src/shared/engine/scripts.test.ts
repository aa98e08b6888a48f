import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { answered } from '../kernel/question'
import { pastOf } from '../testing/corrected'
import { loadedDice, sampleGame } from '../testing/game'
import { anyPlay, played, start } from '../testing/generated'
import { apply } from './apply'

test('any act, played again from its script as the file holds it, gives the same state and the same log', () => {
  fc.assert(
    fc.property(anyPlay, (play) => {
      for (const { script, events, before, after } of pastOf(start(play).campaign, played(play))) {
        const again = apply(before, script.command, loadedDice(), script)
        expect([again.campaign, again.events]).toEqual([after, events])
      }
    }),
    { seed: 12, numRuns: 80 },
  )
})

test('a question hands back the dice thrown so far, so its answer throws none again', () => {
  const game = sampleGame().do('Ilsa store Ruby')
  const cast = { type: 'cast', who: game.character('Ilsa').id, spell: 'Fireball' }
  const question = apply(game.campaign, cast, loadedDice(4, 17))
  const { events } = apply(game.campaign, answered(cast, question, question.choices[0].answer), loadedDice())
  expect(events.find(({ type }) => type === 'cast')).toMatchObject({
    check: { total: 4 + 11 },
    channeling: { roll: 17 },
  })
})

test('a typed die is not among those thrown, and a face that its die lacks is thrown afresh', () => {
  const game = sampleGame()
  const who = game.character('Ilsa').id
  const cast = {
    type: 'cast',
    who,
    spell: 'Fireball',
    roll: 4,
    rollSave: true,
    thrown: { [`channeling ${who} d20`]: [21] },
  }
  expect(apply(game.campaign, cast, loadedDice(18)).script.thrown).toEqual({
    [`channeling ${who} d20`]: [18],
  })
})
