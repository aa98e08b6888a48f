import { expect, test } from 'vitest'
import { figuresOf } from '../../testing/figures'
import { Game, sampleGame } from '../../testing/game'
import { partyHtml, partyMarkdown, partyText } from '../exports/handouts'
import { recapMarkdown } from '../exports/recap'
import { playtestReport } from '../lab/report'
import { playersView } from '../players/view'
import { partyCsv } from './party-csv'
import { readPartyJson } from './read-party-json'

const burdened = () =>
  sampleGame()
    .edit('Ilsa', { dex: 14, ac: 12, will: 4, failure: 5, notes: 'The lich’s daughter' })
    .do(
      'ilsa wear Headband +2 int',
      'ilsa wear Amulet of Health +2',
      'ilsa wand Magic Missile 32 cl 5',
      'ilsa use wand on brann',
      'ilsa damage 6',
      'ilsa damage 3 nonlethal',
      'ilsa damage 2 con',
      'ilsa drain 2 wis',
      'ilsa drain 1 level',
      'ilsa temp 4',
    )

function throughJson(json) {
  const { rows, setting } = readPartyJson('party.json', json)
  return new Game().do({ type: 'importParty', source: 'party.json', rows, settings: [setting] })
}

test('the party JSON gives the figures in force, and null for what is unknown', () => {
  const game = sampleGame().do('ilsa wear Headband +4 int', 'ilsa wand Magic Missile 31', 'ilsa prone')
  expect(game.who('Ilsa')).toMatchObject({
    stats: {
      ...{ str: null, dex: null, con: 14, int: 21, wis: 10, cha: 10, ac: null },
      ...{
        fortitude: 3,
        reflex: null,
        will: null,
        initiative: 2,
        casting: 13,
        concentration: 10,
        casterLevel: 5,
      },
    },
    ...{ conditions: ['prone'], tempHp: 0, nonlethal: 0, negativeLevels: 0, away: false },
    worn: [{ name: 'Headband' }],
    charges: [{ name: 'Wand of Magic Missile', left: 31 }],
  })
})

test('each entry of the order has a side, hit points, stats and conditions', () => {
  const { order } = sampleGame().do('add Troll init 99', 'fight', 'troll shaken').json.encounter
  expect(order[0]).toMatchObject({
    side: 'foe',
    hp: { current: 63, max: 63 },
    stats: { ac: 16, fortitude: 9 },
    conditions: ['shaken'],
  })
  expect(order[1].side).toBe('party')
})

test('worn and charged items, effects and harm come back from the party JSON, and run on alike', () => {
  const game = burdened().do(
    'ilsa shaken 1h',
    'tovan cast aid on oak roll 20',
    "tovan cast bear's endurance on ilsa roll 20",
  )
  const again = throughJson(game.json)
  expect(again.json).toEqual(game.json)
  expect(again.do('+2d').json).toEqual(game.do('+2d').json)
})

test('so does an item with a long name and many modifiers', () => {
  const game = sampleGame().do(`ilsa wear ${'Very '.repeat(38)}Old Hat +2 int +1 saves +1 luck skills`)
  expect(throughJson(game.json).json).toEqual(game.json)
})

test('a script that edits what is worn leaves the spells on that character whole', () => {
  const { json } = sampleGame().do('tovan cast aid on oak roll 20 for 9')
  json.characters[3].sheet.worn = ['Cloak of Resistance +1']
  expect(figuresOf(throughJson(json), 'Oak')).toMatchObject({ tempHp: 9, fortitude: 6 })
})

test('the CSV keeps the sheet, what is worn and harm, and what a spell gives', () => {
  const game = burdened().do("tovan cast bear's endurance on ilsa roll 20")
  const expected = [figuresOf(game, 'Ilsa'), game.who('Ilsa').sheet]
  const again = new Game().import(partyCsv(game.campaign))
  expect([figuresOf(again, 'Ilsa'), again.who('Ilsa').sheet]).toEqual(expected)
})

test.each([[[]], [['+1h']]])('someone whom a spell killed is dead in the CSV, after %j', (lines) => {
  const { campaign } = sampleGame().do('effect Blight 1m on ilsa -14 con', ...lines)
  expect(new Game().import(partyCsv(campaign)).who('Ilsa')).toMatchObject({
    status: 'dead',
    hp: { current: -10 },
  })
})

test('the lab draws the mana that an item and a drain take away', () => {
  const { history } = sampleGame().do(
    'ilsa wear Hat +4 int',
    '+1d',
    'ilsa unwear hat',
    '+1h',
    'ilsa drain 4 int',
  )
  const { points } = playtestReport(history).charts[0].series.find(({ name }) => name === 'Ilsa')
  expect([...new Set(points.map(([, mana]) => mana))]).toEqual([31, 35, 27])
})

test('the handout has the figures and odds in force', () => {
  const { campaign } = sampleGame().do('ilsa wear Headband +2 int', 'ilsa drain 1 level', 'ilsa shaken')
  expect(partyText(campaign)).toMatch(/Ilsa: 31\/33 mana, 19\/19 hp, .*1 negative level.*Headband.*Shaken/)
  expect(partyHtml(campaign)).toContain('Wizard: d20 +9')
})

test('the players see conditions, but not what a hidden one makes of them', () => {
  const game = sampleGame().do(
    'add Troll init 99',
    'fight',
    'troll prone',
    'ilsa shaken',
    'ilsa shaken hidden',
  )
  const { party, fight } = playersView(game.campaign)
  expect([game.who('Ilsa').conditions, party[0].effects, fight.order[0].effects]).toEqual([
    ['frightened'],
    ['Shaken'],
    ['Prone'],
  ])
})

test('Notes, and the fall of a hidden foe, reach no handout, players’ screen or recap', () => {
  const { campaign, history } = burdened().do(
    'add Troll',
    'troll set notes Her daughter too',
    'add Imp hidden',
    'fight',
    'imp damage 50',
  )
  const sent = [partyHtml, partyMarkdown, partyText, playersView].map((make) => make(campaign))
  expect(JSON.stringify([...sent, recapMarkdown(campaign, history)])).not.toMatch(/daughter|Imp\b/)
})
