import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { playersView } from './view'

const show = (game, name, detail) => game.do({ type: 'showFigures', who: [game.character(name).id], detail })

test('a hidden Lich, its turn and its spell change nothing that the players are sent', () => {
  const game = sampleGame().import('Name,Class,In party\nLich,Cleric 11,no')
  game.do('all init 5', 'Ilsa init 20', 'add Lich init 15 hidden', 'fight')
  const before = playersView(game.campaign)
  game.do(
    'next',
    'cast Doom on Wren roll 20',
    'effect Lich’s gaze 3r on Oak',
    'alarm Lich flees in 1m',
    'add Wraith init 18 hidden',
  )
  expect(playersView(game.campaign)).toEqual(before)
  expect(JSON.stringify(before)).not.toContain('Lich')
  expect(playersView(game.do('Lich reveal').campaign).fight.order[1]).toMatchObject({
    name: 'Lich',
    acting: true,
  })
})

test('figures are exact, unless the GM makes them rough or withholds them', () => {
  const game = show(show(sampleGame().do('Ilsa mana 17', 'Oak damage 30'), 'Ilsa', 'rough'), 'Oak', 'none')
  const [ilsa, tovan, , oak] = playersView(game.campaign).party
  expect(ilsa.bars[0]).toEqual({ name: 'mana', share: 0.5, words: 'about half' })
  expect(tovan.bars[0].words).toBe('40 / 53')
  expect(oak).toEqual({ name: 'Oak', status: '', bars: [], effects: [] })
})

test('only the third goblin is webbed, and no foe’s hit points are sent', () => {
  const game = sampleGame().do('add Goblin x5 hp 777', 'fight', 'effect Web 1m on Goblin 3')
  const { fight } = playersView(game.campaign)
  expect(fight.order.filter(({ effects }) => effects.length > 0).map(({ name }) => name)).toEqual([
    'Goblin 3',
  ])
  expect(JSON.stringify(fight)).not.toContain('777')
})

test('nothing hints at the hidden: not a place in the party, a gap in the numbers, or a stray word', () => {
  const game = sampleGame().import('Name,Class\nLich,Wizard 11')
  game.do(
    'add Lich hidden',
    'add Orc x2 hidden',
    'add Orc',
    'add Wraith hidden anyway',
    'add The Hidden One init 3 x1',
    'fight',
  )
  const sent = JSON.stringify(playersView(game.campaign))
  expect(sent.match(/Lich|Wraith|Orc[^"]*|The Hidden One/g).sort()).toEqual(['Orc', 'The Hidden One'])
})

test('an effect that only bears a condition’s name is shown like any other', () => {
  const game = sampleGame().do('effect Blinded 1h on Brann')
  expect(playersView(game.campaign).party.at(-1)).toMatchObject({ name: 'Brann', effects: ['Blinded · 1 h'] })
})
