import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { campaign as schema } from '../../engine/campaign'
import { describe } from '../../engine/describe'
import { ruleFor } from '../../engine/events'
import { replay } from '../../testing/replay'
import { parseLine } from '../../features/quick-entry/parse'
import { Game, loadedDice, sample, sampleGame, seededDice } from '../../testing/game'
import { preview } from '../../testing/spells'

const evening = sampleGame().do('prepare The bridge with Troll', 'prepare Wolves with Wolf x2', 'to 22:00')
const lowest = () => 1
const highest = (sides) => sides
const night = (dice = seededDice()) => Object.assign(evening.copy(), { dice })

test('a certain check stops a rest at 01:00, and then at 04:00', () => {
  const game = night().do('rest check 100% every 3h')
  expect(game.time).toBe('01:00:00')
  expect(game.do('resume').time).toBe('04:00:00')
  expect(game.do('resume').time).toBe('06:00:00')
  expect(game.campaign.plan).toBeNull()
  expect(schema.parse(game.campaign)).toEqual(game.campaign)
})

test('Fudge mages are checked for as well', () => {
  const game = new Game().import(sample('fudge-party.csv')).do('to 22:00', 'pass 2d check 1 in 1 every 3h')
  expect(game.time).toBe('01:00:00')
})

test.each([
  ['check 1 in 6 every hour', 1, 6, 3600],
  ['check 1/6 daily', 1, 6, 86_400],
  ['check 2.5 % hourly', 2.5, 100, 3600],
  ['check 2-in-6 each 20 minutes', 2, 6, 1200],
])('“%s” is understood on every way of moving the clock', (clause, chance, outOf, every) => {
  for (const start of ['rest watch Brann', 'pass 3d', '+8h', '+10r', 'to dawn', 'to full', 'resume'])
    expect(parseLine(evening.campaign, `${start} ${clause}`).result.check).toEqual({ chance, outOf, every })
})

test.each([
  ['rest check 10 every 4h', 'a chance'],
  ['rest check 10%', 'how often'],
  ['rest check 0% hourly', 'above 0%'],
  ['+8h check 7 in 6 hourly', 'at most 100%'],
  ['rest check 10% every 0h', 'no time at all'],
  ['rest check 10% hourly for Dragons', 'no prepared encounter'],
])('“%s” is refused', (line, why) => expect(night().refusal(line)).toContain(why))

test('checks keep their rhythm through an alarm, a cut and the time spent up', () => {
  const game = night().do('alarm Owl at 23:00', 'rest check 100% every 3h', 'resume until 00:00', '+30m')
  expect(game.do('resume').time).toBe('01:30:00')
})

test('a check on the very end counts once', () => {
  const game = night().do('rest check 100% every 4h', 'resume')
  expect([game.time, game.campaign.plan]).toEqual(['06:00:00', null])
  expect(game.said).toContain('hits')
  expect(game.do('abandon').said).toBe('Nothing comes of the wandering check.')
  const cut = night(highest).do('rest check 10% every 4h until 02:00')
  expect(cut.said).toContain('1 wandering check passes quietly.')
  expect(cut.do('resume').said).toContain('1 wandering check passes quietly.')
})

test('resuming can change the check or drop it', () => {
  const game = night().do('rest check 100% every 3h', 'resume check 100% hourly')
  expect(game.time).toBe('02:00:00')
  expect(game.do('resume check none').time).toBe('06:00:00')
})

test('an advance resumes for the time that it had left, or to the time that it was bound for', () => {
  const game = night().do('+8h check 100% every 5h')
  expect(game.said).toContain('The advance is interrupted, with 3 h left.')
  expect(game.do('+10m', 'resume').time).toBe('06:10:00')
  expect(night().do('to dawn check 100% every 5h', '+10m', 'resume').time).toBe('06:00:00')
  expect(night().do('to dawn check 100% every 5h', '+4h').refusal('resume')).toContain('interrupted')
})

test('an advance made during an interrupted rest is resumed first', () => {
  const game = night().do('rest until 23:00', '+1h check 100% every 40m', 'resume')
  expect(game.time).toBe('00:00:00')
  expect(game.do('resume').time).toBe('07:00:00')
})

test('an interrupted advance waits under a rest, but gives way to a pass', () => {
  const camped = night().do('+2d check 100% every 5h', 'rest after 2h')
  expect(camped.copy().do('resume').time).toBe('11:00:00')
  expect(camped.copy().do('resume', 'resume').time).toBe('16:00:00')
  expect(camped.copy().do('abandon', 'resume').time).toBe('10:00:00')
  expect(camped.copy().do('pass 1d').refusal('resume')).toContain('interrupted')
})

test('a hit offers one of the encounters until a fight starts', () => {
  const game = night(highest).do('rest check 100% every 3h for The bridge or Wolves watch Brann')
  expect(game.said).toContain('A wandering check hits: Wolves.')
  expect(game.campaign.encounters[game.campaign.wandering.hit.encounter].name).toBe('Wolves')
  expect(game.do('fight Wolves').campaign.wandering.hit).toBeUndefined()
})

test('a hit that was not reached leaves no trace', () => {
  // At even odds, the lowest half of the faces hit at the first check.
  const [soon, never] = [lowest, highest].map((dice) => night(dice).do('rest check 50% every 3h until 00:00'))
  expect(soon.campaign).toEqual(never.campaign)
  expect(soon.events).toEqual(never.events)
})

test('a recap tells only of the interruption', () => {
  const game = night().do('rest check 100% every 3h for Wolves')
  const told = game.events.filter((event) => ruleFor(event).memorable)
  expect(describe(told).map(({ text }) => text)).toEqual([
    'The party rests for 3 h.',
    'The rest is interrupted.',
  ])
})

test('ten years of checks take one die, and replay to the same hit', () => {
  const game = night(loadedDice(5e11)).do('+3650d check 0.01% hourly')
  // The median of the distribution: ln 2 / −ln 0.9999 = 6931.1.
  expect(game.said).toContain('after 6931 quiet checks')
  expect(replay(evening.campaign, [game.history[0].script]).campaign).toEqual(game.campaign)
})

test('first hits fall as they would with a die for each check', () => {
  const [dice, empty, runs] = [seededDice(7), new Game().campaign, 2000]
  const command = parseLine(empty, '+5h check 1 in 4 hourly').result
  const hours = Array.from(
    { length: runs },
    () => (apply(empty, command, dice).campaign.clock - empty.clock) / 3600,
  )
  // 1/4, 3/16, 9/64, 27/256, and the 81/256 that reach the fifth hour.
  const chances = [0.25, 0.1875, 0.140625, 0.10546875, 0.31640625]
  const misfits = chances.map(
    (chance, index) =>
      (hours.filter((hour) => hour === index + 1).length - runs * chance) ** 2 / (runs * chance),
  )
  // χ² with four degrees of freedom, at 1%.
  expect(misfits.reduce((sum, one) => sum + one)).toBeLessThan(13.28)
})

test('a preview gives the odds and the quiet outcome, even of a certain check', () => {
  const plain = preview(evening, 'rest')
  expect(preview(evening, 'rest check 10% every 4h')).toEqual([
    '2 wandering checks: 19% that at least one hits. If all is quiet:',
    ...plain,
  ])
  expect(preview(evening, 'rest check 100% every 3h').slice(1)).toEqual(plain)
})

test('a warning is the same whenever the hit would come, and hands back no die', () => {
  const sitting = night().do('Ilsa gem Ruby 5000gp', 'Ilsa store Ruby 10 roll 20')
  const [soon, never] = [lowest, highest].map((dice) =>
    Object.assign(sitting.copy(), { dice }).ask('pass 1d travel check 50% hourly'),
  )
  expect(soon).toMatchObject({ code: 'warning' })
  expect(soon.thrown).toEqual({})
  expect(soon).toEqual(never)
})
