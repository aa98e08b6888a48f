import { expect, test } from 'vitest'
import { DAY, HOUR } from '../../base/units'
import { Game, sample, sampleGame } from '../../testing/game'
import { foremost, foresee } from './foresee'
import { timelineOf } from './timeline'

const pass = (days, more = {}) => ({ type: 'pass', seconds: days * DAY, ...more })
const ahead = (game, days, more) => timelineOf(game.campaign, pass(days, more))
const spans = ({ from, lanes }) =>
  lanes[0].jobs.map((job) => [job.label, job.fate, (job.until - from) / HOUR])
const busy = (roll = 20) =>
  sampleGame().do(`Ilsa copy Fly roll ${roll} then copy Slow roll ${roll} then store Ruby 10`)

test('a table with no tasks has no timeline', () => {
  expect(ahead(sampleGame(), 7)).toBeUndefined()
})

// A third-level spell takes a day to decipher and four to write, on six pages; a point takes two hours.
test('each task is laid after the last, with the idle time and the bill', () => {
  const timeline = ahead(busy(), 14)
  expect(spans(timeline)).toEqual([
    ['copying Fly', 'finished', 120],
    ['copying Slow', 'finished', 240],
    ['storing 10 mana in Ruby', 'finished', 260],
  ])
  expect(timeline.lanes.map(({ idle }) => idle / HOUR)).toEqual([76, 336, 336, 336, 336, 336])
  expect(timeline.cost).toEqual({ gp: 1200, pages: 12, mana: 10 })
  expect(timeline.enough).toBe(11)
})

test('too few days leave work over, and only what is paid within them is counted', () => {
  const timeline = ahead(busy().do('alarm Bell in 30h stop'), 7)
  expect([timeline.until - timeline.from, timeline.enough]).toEqual([30 * HOUR, 11])
  const week = ahead(busy(), 7)
  expect(spans(week).map(([, fate]) => fate)).toEqual(['finished', 'unfinished', 'waiting'])
  expect(week.cost).toEqual({ gp: 600, pages: 6 })
})

test('no preview depends on the dice that are kept', () => {
  expect(ahead(busy(1), 14)).toEqual(ahead(busy(20), 14))
  const { lines } = foresee(busy(1).campaign, pass(14))
  expect(lines).toEqual(foresee(busy(20).campaign, pass(14)).lines)
  expect(JSON.stringify(lines)).not.toContain('against')
})

test('a task that cannot start says why, and costs nothing', () => {
  const timeline = ahead(busy().do('Ilsa give Ruby to Wren anyway'), 14)
  expect(timeline.lanes[0].jobs[2]).toMatchObject({
    fate: 'skipped',
    why: expect.stringContaining('Ruby'),
    cost: {},
  })
})

test('a sitting that runs dry costs only what it really stores', () => {
  const game = sampleGame().do('Ilsa mana 0', 'Ilsa store Ruby 10')
  const [job] = ahead(game, 2).lanes[0].jobs
  game.do({ ...pass(2), warned: true })
  const { stored } = Object.values(game.campaign.items).find(({ name }) => name === 'Ruby')
  expect([job.fate, job.cost.mana ?? 0]).toEqual([stored < 10 ? 'broken' : 'finished', stored])
})

test('on the road nothing is finished, however long it is', () => {
  const timeline = ahead(busy(), 14, { travel: true })
  expect([timeline.enough, timeline.lanes[0].jobs[0].why]).toEqual([undefined, 'Held up: travelling.'])
})

test('a mage’s queue is laid out too', () => {
  const timeline = ahead(
    new Game().import(sample('fudge-party.csv')).do('Edric scribe Slow then scribe Knock'),
    7,
  )
  expect(spans(timeline)).toEqual([
    ['scribing Slow', 'finished', 72],
    ['scribing Knock', 'finished', 120],
  ])
  expect([timeline.enough, timeline.cost]).toEqual([5, { d: 300 + 200 }])
})

test('scribing is on the bill of the days in which it is finished', () => {
  const game = new Game().import(sample('fudge-party.csv')).do('Edric scribe Slow then scribe Knock')
  expect(ahead(game, 4).cost).toEqual({ d: 300 })
  expect(ahead(game.do('pass 4d'), 4).cost).toEqual({ d: 200 })
})

test('someone away works on while the party travels, and has a lane', () => {
  expect(spans(ahead(busy().do('Ilsa away'), 14, { travel: true }))).toEqual(spans(ahead(busy(), 14)))
})

test('a preview cut short keeps its first line and its bad news', () => {
  const { lines } = foresee(busy().do('alarm Bell in 30h').campaign, pass(14))
  expect(foremost(lines, 1).map(({ text }) => text)).toEqual(['The party passes 1 day 6 h.', 'Alarm: Bell.'])
  expect(foremost(lines, 3).map(({ type }) => type)).toEqual(['planBegun', undefined, 'alarmRang'])
})
