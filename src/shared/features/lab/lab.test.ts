import { expect, test } from 'vitest'
import { stillStanding } from '../../systems/fudge/charts'
import { manaCharts } from '../../systems/mana/charts'
import { Game, sample, sampleGame } from '../../testing/game'
import { underRules } from '../previews/rules'
import { besideDraft } from './chart'
import { playtestReport } from './report'
import { typicalCaster } from './typical'

const at = (chart, x) =>
  Object.fromEntries(chart.series.map(({ name, points }) => [name, new Map(points).get(x)]))

test('the plots give the worked examples', () => {
  const game = sampleGame()
  const [pool, odds, casts, hours] = manaCharts(game.campaign, game.character('Ilsa'))
  expect(at(pool, 5)).toEqual({ 'As set': 31, '2 × the score': 59, 'The modifier + the Con modifier': 30 })
  expect(at(odds, 3)).toEqual({ Works: 0.8, 'Con damage': 0.17, Death: 0 })
  expect(at(casts, 1)).toEqual({ 'In a light day': 40, 'From a full pool': 7 })
  expect(at(hours, 3)).toEqual({ Sleep: 1.1, Light: 2.2, Heavy: 5.5 })
})

test('a draft adds only the lines that it moves', () => {
  const { campaign } = sampleGame()
  const cleric = typicalCaster(campaign, { classes: [{ name: 'Cleric', level: 5 }] })
  const drafted = underRules(campaign, { mana: { checkAbility: 'pool' } })
  const [pool, odds] = besideDraft(manaCharts(campaign, cleric), manaCharts(drafted, cleric))
  expect(pool.series.some(({ draftOf }) => draftOf !== undefined)).toBe(false)
  // 8 ranks, with Int 10 or Wis 16, against DC 16.
  expect(at(odds, 3)).toMatchObject({ Works: 0.65, 'Works: the draft': 0.8 })
})

test('casts before collapse follow Endurance down', () => {
  const game = new Game().import(sample('fudge-party.csv'))
  const [none, one, two] = stillStanding(game.campaign, game.character('Edric'), 'memory', 1)
  const [tires, upAt2, upAt1] = [80 / 81, 76 / 81, 66 / 81]
  const fresh = 1 - tires + tires * upAt2
  expect([none, one, two]).toEqual(
    [1, fresh, (1 - tires) * fresh + tires * upAt2 * (1 - tires + tires * upAt1)].map((chance) =>
      expect.closeTo(chance, 12),
    ),
  )
})

test('the report counts the real log, less what was undone', () => {
  const game = sampleGame().do(
    '+2h',
    'Ilsa cast Fireball roll 4 save 17',
    'Ilsa cast Haste roll 9',
    '+1h',
    'Ilsa cast Shield roll 9',
  )
  const entries = game.history.map(({ events }, index, all) => ({ events, undone: index === all.length - 1 }))
  const { charts, tables } = playtestReport(entries)
  expect(tables[0].rows[0]).toEqual(['Ilsa', '2', '1', '0.4', '3', '10'])
  expect(tables[1].rows).toEqual([['3', '2', '1', '0.4', '50%', '20%']])
  expect(charts[0].series[0].points.map(([, mana]) => mana)).toEqual([31, 31, 20, 9, 14])
})
