import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { oddsOf, planCast } from '../systems/mana/cast-plan'
import { loadedDice, sampleGame } from '../testing/game'
import { anyPlay, played, start } from '../testing/generated'
import { campaign as campaignSchema } from './campaign'

const FACES = Array.from({ length: 20 }, (_, index) => index + 1)

/** All the mana there is, in 3600ths. */
const allMana = ({ characters, items }) =>
  Object.values(characters).reduce((sum, { magic }) => sum + (magic.pool ?? 0), 0) +
  Object.values(items).reduce((sum, { stored = 0 }) => sum + stored * 3600, 0)

test('no play makes mana from nothing, or leaves a pool or a gem out of range', async () => {
  await fc.assert(
    fc.property(anyPlay, (play) => {
      const game = start({ ...play, scaled: false })
      for (const line of play.lines.filter((text) => !text.includes(' mana '))) {
        const before = game.campaign
        game.try(line)
        // Five casters, at no more than the sleeping rate.
        expect(allMana(game.campaign) - allMana(before)).toBeLessThanOrEqual(
          5 * 10 * (game.campaign.clock - before.clock),
        )
        for (const { name, mana, gems } of game.json.characters) {
          expect(game.character(name).magic.pool ?? 0).toBeLessThanOrEqual((mana?.max ?? 0) * 3600)
          for (const { stored, capacity } of gems) expect(stored).toBeLessThanOrEqual(capacity)
        }
      }
      // The schema holds the lower bounds, and is what a saved file must pass to open.
      expect(campaignSchema.parse(JSON.parse(JSON.stringify(game.campaign)))).toEqual(game.campaign)
    }),
    { seed: 3, numRuns: 80 },
  )
})

test('undoing everything restores the start exactly', async () => {
  await fc.assert(
    fc.property(anyPlay, (play) => {
      const game = played(play)
      while (game.history.length > 0) game.do('undo')
      expect(game.campaign).toEqual(start(play).campaign)
    }),
    { seed: 4, numRuns: 80 },
  )
})

test.each([
  ['Ilsa', { spell: 'Fireball' }, {}],
  ['Ilsa', { spell: 'Fireball', metamagic: ['Empower'] }, { hp: 4 }],
  ['Ilsa', { spell: 'Stoneskin', from: ['i4'], bonus: -2 }, { conDamage: 3 }],
  ['Tovan', { level: 7 }, { fortitude: 60 }],
  ['Sera', { level: 0 }, {}],
])('the odds for %s, %j, %j are what all 400 throws give', (name, choices, sheet) => {
  const game = sampleGame()
  game.try({ type: 'editCharacter', who: game.character(name).id, sheet })
  const caster = game.character(name)
  const ends = FACES.flatMap((roll) =>
    FACES.map((save) => {
      const trial = game.copy()
      trial.dice = loadedDice(roll, save)
      trial.do({ type: 'cast', who: caster.id, ...choices, confirmed: true })
      return {
        works: trial.events[0].worked,
        harm: trial.character(name).conDamage > caster.conDamage,
        death: trial.events.some(({ status }) => status === 'dead'),
      }
    }),
  )
  const share = (key) => ends.filter((end) => end[key]).length / 400
  expect(oddsOf(planCast(game.campaign, caster, choices))).toEqual({
    works: share('works'),
    harm: share('harm'),
    death: share('death'),
  })
})
