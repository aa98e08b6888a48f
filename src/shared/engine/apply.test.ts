import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyPlay, played, start } from '../testing/generated'
import { campaign as campaignSchema } from './campaign'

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
