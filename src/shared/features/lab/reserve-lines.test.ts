import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isRefusal } from '../../base/refusal'
import { Game, sample, sampleGame, seededDice } from '../../testing/game'
import { anyLine } from '../../testing/generated'
import { parseLine } from '../quick-entry/parse'
import { xWords } from './chart'
import { playtestReport } from './report'

const clockOf = (x) => Math.round((x - 1) * 86_400)

const lineOf = ({ charts }, name) =>
  charts
    .flatMap(({ series }) => series)
    .find((series) => series.name === name)
    ?.points.map(([x, y]) => [clockOf(x), y])

/** Each height that a line has at a moment: several, where it steps. */
function heightsAt(points, clock) {
  const exact = points.filter(([at]) => at === clock).map(([, y]) => y)
  const [before, after] = [points.findLast(([at]) => at < clock), points.find(([at]) => at > clock)]
  if (exact.length > 0 || !before || !after) return exact
  return [before[1] + ((after[1] - before[1]) * (clock - before[0])) / (after[0] - before[0])]
}

const reserveOf = ({ mana, fudge }) => mana?.current ?? fudge?.endurance

const EDITS = [
  ...['Ilsa set mana 3', 'Ilsa set max mana 12', 'Tovan set wis 1', 'Tovan set wis 16', 'Sera set level 3'],
  ...['Ilsa level up', 'Sera level up', 'rule pool score', 'rule pool modifier', 'Ilsa draw Opal'],
  ...['Edric set endurance -3', 'Maud set max endurance 5', 'Edric cast Sleep roll 0 save 0'],
  ...['Ilsa cast Fireball from Opal', 'Ilsa store Ruby', 'rest', 'undo'],
]
const IMPORTS = ['Name,Class,Level,Mana\nOak,Druid,4,2\nPip,Wizard,2,1', 'Name,Endurance\nMaud,0']
const anyChange = fc.constantFrom(...EDITS, ...IMPORTS)

const bothParties = () => sampleGame().import(sample('fudge-party.csv'))

test('the edits that are generated are lines that the table can read', () => {
  const { campaign } = bothParties()
  expect(EDITS.filter((line) => isRefusal(parseLine(campaign, line).result))).toEqual([])
})

test('every chart agrees with the state at each entry, and no line climbs once it is full', async () => {
  const lines = fc.array(fc.oneof(anyLine, anyChange), { maxLength: 25, size: 'max' })
  await fc.assert(
    fc.property(fc.nat(), lines, (seed, played) => {
      const game = bothParties()
      game.dice = seededDice(seed)
      for (const line of [...played, 'Edric cast level 0 roll 0 save 4 anyway', 'Wren mana 1', '+1s']) {
        if (IMPORTS.includes(line)) game.import(line)
        else if (line !== 'undo' || game.history.length > 2) game.try(line)
      }
      const report = playtestReport(game.history)

      for (const { campaign, events } of game.history) {
        const { characters } = new Game(campaign).json
        for (const character of characters) {
          const value = reserveOf(character)
          if (value !== undefined)
            expect(heightsAt(lineOf(report, character.name), campaign.clock)).toContain(value)
        }
        for (const { type, who, at } of events) {
          if ((type !== 'full' && type !== 'fresh') || at === campaign.clock) continue
          const { mana, fudge } = characters.find(({ name }) => name === who.name)
          expect(heightsAt(lineOf(report, who.name), at)).toContain(mana?.max ?? fudge.maxEndurance)
        }
      }
      for (const character of game.json.characters.filter((one) => reserveOf(one) !== undefined))
        expect(lineOf(report, character.name).at(-1)).toEqual([game.campaign.clock, reserveOf(character)])

      const casts = game.history
        .flatMap(({ events }) => events)
        .filter(({ type }) => /^(fudgeC|c)ast$/.test(type))
      const failures = report.charts.find(({ title }) => title === 'Failures by level')
      for (const [level, some] of Map.groupBy(casts, (cast) => cast.level)) {
        const failed = some.filter(({ worked, degree }) => worked === false || degree < 0)
        expect(failures.series[0].points).toContainEqual([level, failed.length / some.length])
      }
    }),
    { seed: 12, numRuns: 40 },
  )
})

const edricRests = () =>
  new Game().import(sample('fudge-party.csv')).do('+1h', 'Edric cast Sleep roll 0 save 0', 'rest')

function edricsLine(entries) {
  const [chart] = playtestReport(entries).charts
  return chart.series
    .find(({ name }) => name === 'Edric')
    .points.map(([x, y]) => `${xWords(chart, x).slice(7)} ${y}`)
}

test('Edric’s Endurance is back after 15 minutes of an 8-hour rest', () => {
  expect(edricsLine(edricRests().history)).toEqual(['08:00 2', '09:00 2', '09:00 1', '09:15 2', '17:00 2'])
})

test('a log with no record of reserves is still drawn, from its casts and rests', () => {
  const entries = edricRests().history.map(({ events }) => ({
    events: events
      .filter(({ type }) => type !== 'reserves')
      .map((event) => (event.type === 'fresh' ? { ...event, endurance: undefined } : event)),
  }))
  expect(edricsLine(entries)).toEqual(['09:00 2', '09:00 1', '09:15 2', '17:00 2'])
})

test('a line takes its owner’s new name, and ends when they leave', () => {
  const game = sampleGame().do('Oak set name Ash', '+1h')
  game.do({ type: 'removeCharacter', who: game.character('Ash').id }, '+1h')
  expect(lineOf(playtestReport(game.history), 'Ash')).toEqual([
    [8 * 3600, 24],
    [9 * 3600, 24],
  ])
})

test('a long history keeps its deepest dip and its end', () => {
  const game = sampleGame()
  for (let act = 0; act < 700; act++) game.do(`Ilsa mana ${act === 333 ? 0 : 10 + (act % 7)}`)
  const heights = lineOf(playtestReport(game.do('Ilsa mana 13').history), 'Ilsa').map(([, y]) => y)
  expect([heights.length < 610, Math.min(...heights), heights.at(-1)]).toEqual([true, 0, 13])
})

test('an act that moves no reserve records none', () => {
  const { events } = sampleGame().do('Ilsa damage 3')
  expect(events.map(({ type }) => type)).toEqual(['damaged'])
})
