import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { answered } from '../kernel/question'
import { loadedDice, sampleGame } from '../testing/game'
import { anyPlay, played, start } from '../testing/generated'
import { apply } from './apply'
import { replay } from './replay'

/** As the file holds them. */
const scriptsOf = (game) => JSON.parse(JSON.stringify(game.history.map(({ script }) => script)))

test('any game, played again from its scripts, gives the same state and the same log', async () => {
  await fc.assert(
    fc.property(anyPlay, (play) => {
      const game = played(play)
      const { campaign, outcomes } = replay(start(play).campaign, scriptsOf(game))
      expect(campaign).toEqual(game.campaign)
      expect(outcomes.map(({ events }) => events)).toEqual(game.history.map(({ events }) => events))
    }),
    { seed: 12, numRuns: 80 },
  )
})

function fightAfterHaste() {
  const table = sampleGame()
  const game = table.copy().do('Ilsa cast Haste roll 9', 'add Orc x2 hp 9', 'fight', 'Orc 1 damage 4')
  return {
    from: table.campaign,
    fight: game.campaign.fight,
    foes: game.campaign.foes,
    scripts: scriptsOf(game),
  }
}

test('with an earlier act left out, later foes keep their ids, and so their wounds', () => {
  const { from, foes, scripts } = fightAfterHaste()
  expect(replay(from, scripts.slice(1)).campaign.foes).toEqual(foes)
})

test('with an act put in, it gets ids and dice of its own, and everyone keeps their initiative', () => {
  const { from, fight, scripts } = fightAfterHaste()
  const wolf = { command: { type: 'addFoes', name: 'Wolf' }, thrown: {}, ids: [] }
  const { campaign } = replay(from, [wolf, ...scripts], loadedDice(20))
  const { places, combatants } = campaign.fight
  const added = Object.keys(combatants).filter((id) => !(id in fight.combatants))
  expect(added.map((id) => [campaign.foes[id].name, places[id].count])).toEqual([['Wolf', 20 + 2]])
  for (const id of fight.order) expect(places[id].count).toBe(fight.places[id].count)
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
