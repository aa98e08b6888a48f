import { expect, test } from 'vitest'
import { actOf, describe } from '../../engine/describe'
import { recapMarkdown } from '../../features/exports/recap'
import { sampleGame } from '../../testing/game'

/** Everyone empty, with room to show what a long stretch is worth. */
const drained = (from = 'to 22:00') =>
  sampleGame().do(
    from,
    ...['Ilsa', 'Tovan', 'Wren', 'Oak'].map((name) => `${name} set max mana 999`),
    'all mana 0',
  )
const activities = (game) => game.json.characters.map(({ activity }) => activity).join(' ')

test('four watchers over 8 hours each regain 70', () => {
  const game = drained().do('rest watch Ilsa, Tovan, Wren, Oak')
  expect([game.time, ...['Ilsa', 'Tovan', 'Wren', 'Oak'].map((name) => game.mana(name))]).toEqual([
    '06:00:00',
    70,
    70,
    70,
    70,
  ])
  expect(activities(game)).toBe('light light light light light light')
})

test('the spare seconds go to the last watcher', () => {
  const game = drained().do('rest 11s watch Ilsa, Tovan, Wren')
  expect(['Ilsa', 'Wren'].map((name) => game.character(name).magic.pool)).toEqual([
    3 * 5 + 8 * 10,
    5 * 5 + 6 * 10,
  ])
})

test('a 1-hour rest gives 10, not the maximum', () => {
  expect(drained().do('rest 1h').mana('Ilsa')).toBe(10)
})

test.each(['to 22:00', 'to 13:17'])('from “%s”, a light day is worth 160 and a heavy one 136', (from) => {
  expect([drained(from).do('pass 1d').mana('Ilsa'), drained(from).do('pass 2d heavy').mana('Ilsa')]).toEqual([
    160, 272,
  ])
})

test('the route does not matter', () => {
  const start = () =>
    sampleGame().do(
      'to 01:00',
      'Ilsa cast Shield from Ring roll 9',
      'to 22:00',
      'all mana 0',
      'all damage 9',
      'all sleep',
    )
  const rested = start().do('rest').campaign
  expect(start().do('+8h').campaign).toEqual(rested)
  expect(start().do(...Array(8).fill('+1h')).campaign).toEqual(rested)
})

test('a rest is one act, in which things happen once and at their own time', () => {
  const game = drained().do('effect Ward 3h', 'effect Owl 4h')
  const before = game.campaign
  const due = game.do('rest').events.filter(({ type }) => type === 'effectEnded')
  expect(due.map(({ name, at }) => [name, (at % 86400) / 3600])).toEqual([
    ['Ward', 1],
    ['Owl', 2],
  ])
  expect(game.do('undo').campaign).toEqual(before)
})

test('an ambush finds the watcher up, and the rest resumes with all that it had left', () => {
  const game = drained().do('Oak heavy', 'rest watch Ilsa, Tovan until 03:00')
  expect(activities(game)).toBe('sleep light sleep sleep sleep sleep')
  expect(activities(game.do('fight', 'Wren damage 1'))).toBe('sleep heavy heavy sleep sleep sleep')
  game.do('+2r', 'resume')
  expect([game.time, game.mana('Ilsa'), activities(game)]).toEqual([
    '06:00:18',
    60,
    'light light light heavy light light',
  ])
})

test('an alarm interrupts too, and the GM can drop what is left', () => {
  const game = drained().do('alarm Wolves in 30h', 'pass 3d')
  expect([game.time, game.who('Ilsa').activity]).toEqual(['04:00:00', 'sleep'])
  expect([
    game.said.match(/Alarm: Wolves/g).length,
    game.copy().do('resume').said.includes('Wolves'),
  ]).toEqual([1, false])
  expect(game.do('abandon').who('Ilsa').activity).toBe('light')
  expect(game.refusal('resume')).toBe('No rest or journey has been interrupted.')
})

test('a sitting goes on while others rest, but its maker cannot watch, and travel breaks it', () => {
  const game = sampleGame().do('Ilsa store Ruby')
  expect(game.refusal('rest watch Ilsa')).toBe('Ilsa is storing mana in Ruby, and cannot keep watch.')
  expect(game.do('rest', 'pass 1d travel').who('Ilsa').gems[0].stored).toBe(4)
})

test('travel pauses a task; plain days run it through the nights', () => {
  const game = sampleGame().do('Ilsa copy Fly roll 20', 'pass 9d travel')
  expect(game.character('Ilsa').task.done).toBe(0)
  expect(game.do('pass 5d').character('Ilsa').magic.spells).toContain('Fly')
})

test('until everyone is full', () => {
  expect(sampleGame().do('to full').time).toBe('12:12:00')
})

test('ten years are one short summary', () => {
  const game = sampleGame().do('all damage 15', 'pass 3650d watch Brann')
  expect(game.said.split('\n').length).toBeLessThan(20)
  expect(game.refusal('pass 36h')).toContain('whole days')
})

test('a short rest after an ambush leaves the journey waiting; a second rest drops the first, and says so', () => {
  const game = sampleGame().do('pass 7d travel until 01:00', 'rest after 1h', 'rest 1h')
  expect(game.said).toContain('The rest is abandoned.')
  expect(game.do('resume').campaign.clock).toBe(7 * 86400 + 10 * 3600)
})

test('a rest until a later time lasts until then, unless its length was given', () => {
  expect(sampleGame().do('to 20:00', 'rest until dawn').time).toBe('06:00:00')
  expect(sampleGame().refusal('rest 2h until noon')).toBe('The rest is over at 10:00, before then.')
})

test('a fallen watcher is not awake, and a traveller’s broken sitting is no bar to watching', () => {
  expect(drained().do('rest watch Ilsa until 01:00', 'Ilsa damage 27', 'resume until 02:00').said).toContain(
    'awake: nobody',
  )
  expect(sampleGame().do('Ilsa store Ruby').refusal('pass 1d travel watch Ilsa')).toBeUndefined()
})

test('three weeks stopped on day 9 are told as 9 days, with the alarm’s name', () => {
  const game = sampleGame().do('alarm The duke arrives in 9d', 'pass 3w')
  expect(game.said).toMatch(/^The party passes 9 days\. \(of 21 days planned\)/)
  expect(actOf(describe(game.events))).toBe('passing 9 days')
  expect(game.campaign.plan.suspended.alarms).toEqual(['The duke arrives'])
  expect(recapMarkdown(game.campaign, game.history)).toMatch(
    /passes 9 days[^]*is interrupted by “The duke arrives”/,
  )
  expect(game.do('resume after 2d').said).toMatch(/^The downtime goes on for 2 days\. \(of 12 days planned\)/)
  expect(game.campaign.plan.suspended.alarms).toEqual([])
})

test('a plan recorded without its progress reads as planned', () => {
  const begun = { type: 'planBegun', kind: 'rest', seconds: 28_800, pace: 'light', travel: false, watch: [] }
  const cut = { type: 'planSuspended', name: 'rest', left: 3600, awake: [] }
  expect(describe([begun, cut]).map(({ text }) => text)).toEqual([
    'The party rests for 8 h.',
    'The rest is interrupted.',
  ])
})

test('a rest that ends at its “until” says that nothing is left to resume', () => {
  const from = () => sampleGame().do('to 17:00')
  expect(from().do('rest until 02:00').said).toMatch(/^The party rests for 9 h\..*nothing left to resume/)
  expect(from().do('rest 10h until 02:00').said).toMatch(/^The party rests for 9 h\. \(of 10 h planned\)/)
  expect(from().do('rest').said).not.toContain('resume')
})
