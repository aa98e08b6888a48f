import { expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { partyHtml } from './handouts'

const entriesOf = (game) => game.history.map(({ events }, id) => ({ id, events, written: 0, undone: false }))

function pageOf(game, name, entries = entriesOf(game)) {
  const { id } = Object.values(game.campaign.characters).find((one) => one.name.startsWith(name))
  return partyHtml(game.campaign, entries, id)
    .replace(/<style>[^]*<\/style>|<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
}

test('a player’s page tells what their own downtime came to', () => {
  const game = sampleGame().do('Ilsa damage 7', 'Brann damage 9', 'Ilsa copy Slow roll 20', 'pass 7d')
  const page = pageOf(game, 'Ilsa')
  expect(page).toContain('Healed 7 hp Copied Slow (600 gp) To pay 600 gp')
  expect(page).toMatch(/Level 3 [^]*Slow/)
  expect(page).not.toContain('Brann')
})

test('a check is told only once its day is over', () => {
  const begun = (roll) => sampleGame().do(`Ilsa copy Slow roll ${roll}`)
  expect(pageOf(begun(1), 'Ilsa')).toBe(pageOf(begun(20), 'Ilsa'))
  expect(pageOf(begun(1).do('pass 2d'), 'Ilsa')).toMatch(/Could not copy Slow \(\d+ against 18\)/)
})

test('only the last pass that stands counts, or else the time since play was marked', () => {
  const game = sampleGame().do('Ilsa damage 9', 'Ilsa heal 1', 'begin', 'Ilsa heal 2')
  expect(pageOf(game, 'Ilsa')).toContain('Healed 2 hp')
  game.do('pass 1d', 'begin')
  expect(pageOf(game, 'Ilsa')).toContain('Healed 5 hp')
  const entries = entriesOf(game.do('pass 1d'))
  expect(pageOf(game, 'Ilsa', entries)).toContain('Healed 1 hp')
  entries.at(-1).undone = true
  expect(pageOf(game, 'Ilsa', entries)).toContain('Healed 5 hp')
})

test('a mage’s page has what was scribed, and its price', () => {
  const game = new Game().import(sample('fudge-party.csv')).do('Edric scribe Slow', 'pass 3d')
  expect(pageOf(game, 'Edric')).toContain('New in the book Slow (300d) To pay 300d')
})

test('passes with no play between them are one downtime, with one bill', () => {
  const twoWeeks = (...between) =>
    new Game()
      .import(sample('fudge-party.csv'))
      .do('Edric scribe Slow', 'pass 7d', ...between, 'Edric scribe Knock', 'pass 7d')
  expect(pageOf(twoWeeks(), 'Edric')).toContain('To pay 500d')
  for (const play of ['begin', 'rest', '+1h'])
    expect(pageOf(twoWeeks(play), 'Edric')).toContain('To pay 200d')
})
