import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'

test('Identify takes its hour and its pearl', () => {
  const game = sampleGame().do('Ilsa cast Identify roll 15')
  expect([game.time, game.mana('Ilsa')]).toEqual([expect.stringMatching(/^09:00/), 29])
  expect(game.said).toContain('100 gp of components')
})

test.each([
  ['“taking 0”', [], 'Ilsa cast Identify taking 0'],
  ['a fight', ['fight'], 'Ilsa cast Identify'],
  ['a time of under a minute', [], 'Tovan cast Lesser Restoration'],
])('with %s, no listed time is spent', (_, lines, cast) => {
  const game = sampleGame().do(...lines)
  const { clock } = game.campaign
  expect(game.do(`${cast} roll 15`).campaign.clock).toBe(clock)
})

test.each([
  ['in a sitting', ['Ilsa store Ruby', '+3h']],
  ['while copying', ['Ilsa copy Fly roll 20', '+3h']],
  ['while a rest is suspended', ['rest 8h after 2h']],
])('a listed time %s is spent as “taking” is', (_, lines) => {
  const game = sampleGame().do(...lines)
  const [listed, typed] = ['', 'taking 1h'].map((time) =>
    game.copy().do(`Ilsa cast Identify roll 15 ${time}`),
  )
  expect(listed.campaign.clock).toBe(game.campaign.clock + 3600)
  expect([listed.campaign, listed.said]).toEqual([typed.campaign, typed.said])
})
