import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { anySecretPlay, playTwice } from '../../testing/secret-play'
import { isOutOfSight } from '../../world/initiative/sight'
import { playersView } from './view'

const table = (...lines) =>
  sampleGame()
    .import('Name,Class,Int,In party\nLich,Wizard 11,20,no')
    .do('all init 5', 'Ilsa init 20', 'Tovan init 15', 'Wren init 10', ...lines)
const order = (game) => playersView(game.campaign).fight.order
const marked = (game) => order(game).find(({ acting }) => acting)?.name
const orcs = (game) => order(game).flatMap(({ name }) => (name.startsWith('Orc') ? name : []))
const card = (game, name) => playersView(game.campaign).party.find((one) => one.name === name).effects

test('with hidden foes, hidden effects and NPCs off the stage, the players receive just the same', async () => {
  await fc.assert(
    fc.property(anySecretPlay, (play) => {
      const { plain, haunted } = playTwice(play)
      expect(haunted.views).toEqual(plain.views)
      expect(haunted.handouts).toEqual(plain.handouts)
    }),
    { seed: 3, numRuns: 40 },
  )
}, 120_000)

test('so do their seats: the same views, odds, refusals and results', async () => {
  await fc.assert(
    fc.property(anySecretPlay, (play) => {
      const { plain, haunted } = playTwice(play, { seated: true })
      expect(haunted.seats).toEqual(plain.seats)
      expect(haunted.answers).toEqual(plain.answers)
    }),
    { seed: 3, numRuns: 12 },
  )
}, 120_000)

test.each([
  [
    ['add Orc hidden', 'add Orc x3 init 1'],
    ['Orc 1', 'Orc 2', 'Orc 3'],
  ],
  [['add Orc hidden', 'add Orc init 1'], ['Orc']],
  [
    ['add Orc init 1', 'Orc hide', 'add Orc x2 init 1'],
    ['Orc 1', 'Orc 2'],
  ],
  [
    ['add Orc x3 init 1', 'Orc 2 hide'],
    ['Orc 1', 'Orc 2'],
  ],
  [
    ['add Orc x2 init 1', 'add Orc x2 init 0 hidden', 'Orc B reveal'],
    ['Orc 1', 'Orc 2', 'Orc 3'],
  ],
])('after %j the players see %j, and no two share a name', (lines, seen) => {
  const game = table(...lines, 'fight')
  const names = game.json.encounter.order.map(({ name }) => name)
  expect([orcs(game), new Set(names).size]).toEqual([seen, names.length])
})

test('a foe that they have seen keeps its number while it hides, and an NPC off the stage takes none', () => {
  const game = table('add Orc x2 init 1', 'fight', 'Orc 2 hide', 'add Orc init 0', 'Orc 2 reveal')
  expect(orcs(game)).toEqual(['Orc 1', 'Orc 2', 'Orc 3'])
  expect(table().do('add Lich x2').said).toContain('Lich 1 and Lich 2')
})

test('the mark stays on Tovan while a hidden foe interrupts him, or downs him', () => {
  const readied = table('add Imp init 25 hidden', 'fight', 'ready', 'next', 'Imp act')
  expect([marked(readied), marked(readied.do('next'))]).toEqual(['Tovan', 'Tovan'])
  const downed = table('add Imp init 12 hidden', 'fight', 'next', 'next', 'Tovan damage 40')
  expect([marked(downed), marked(downed.do('next'))]).toEqual(['Tovan', 'Wren'])
})

test('a round that opens with a hidden turn looks as it will at the first turn in sight', () => {
  const game = table(
    'add Imp init 25 hidden',
    'fight',
    'next',
    'effect Fog 1r on Oak',
    ...Array(6).fill('next'),
  )
  const early = playersView(game.campaign)
  expect([game.json.encounter.active, marked(game), card(game, 'Oak')]).toEqual(['Imp', 'Ilsa', []])
  expect(playersView(game.do('next').campaign)).toEqual(early)
})

test('with all in sight down, the hidden fight on and nobody is marked', () => {
  const game = table('add Imp init 25 hidden', 'all damage 100', 'fight', 'next')
  expect(marked(game)).toBeUndefined()
})

test('a cast from off the stage is hidden, as is any that the GM hides', () => {
  const scrying = 'Lich cast Scrying on Ilsa roll 20 anyway'
  expect(table(scrying).said).toContain('hidden from the players')
  expect(card(table(scrying, 'Ilsa cast Shield roll 9 hidden'), 'Ilsa')).toEqual([])
  expect(card(table('add Lich', 'fight', scrying), 'Ilsa')).toEqual([expect.stringContaining('Scrying')])
})

test.each([
  ['Ilsa', [], false],
  ['Ilsa', ['Ilsa hide'], true],
  ['Lich', [], true],
  ['Lich', ['add Lich'], true],
  ['Lich', ['add Lich', 'fight'], false],
  ['Lich', ['add Lich hidden', 'fight'], true],
])('whether %s is out of sight after %j', (name, lines, hidden) => {
  const game = table(...lines)
  expect(isOutOfSight(game.campaign, game.character(name).id)).toBe(hidden)
})

test('an effect begun on a hidden turn is hidden, unless the GM shows it', () => {
  const game = table(
    'add Imp init 25 hidden',
    'fight',
    'effect Gaze 1m on Oak',
    'effect Torch 1h on Oak shown',
  )
  expect(card(game, 'Oak')).toEqual([expect.stringContaining('Torch')])
})
