import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SYSTEMS } from '../../engine/systems'
import { readPartyJson } from '../../features/party/read-party-json'
import { foresee } from '../../features/previews/foresee'
import { parseLine } from '../../features/quick-entry/parse'
import { Game, loadedDice, sample, sampleGame } from '../../testing/game'
import { anyLine, anyQueueing, anySeconds, played } from '../../testing/generated'
import { dues } from '../advance/advance'
import { findSpell } from '../spells/catalogue'
import { tasksOf } from './queue'

const HOUR = 3600
const fudgeGame = () => new Game().import(sample('fudge-party.csv'))
const labels = (game, name = 'Ilsa') => tasksOf(game.character(name)).map(({ label }) => label)
const gem = (game, name) => Object.values(game.campaign.items).find((item) => item.name === name)
/** The hours after the campaign's start at which the latest act told of these. */
const hoursOf = (game, kind) => game.events.filter(({ type }) => type === kind).map(({ at }) => at / HOUR - 8)
const costs = (game, name) => {
  const character = game.character(name)
  return tasksOf(character).map((task) => SYSTEMS[character.magic.system].taskCost(game.campaign, task))
}

test('two weeks give two copied spells and a full gem of 30', () => {
  const game = sampleGame().do(
    'Ilsa gem Diamond 300gp',
    'ilsa copy fly roll 10 then copy slow roll 10 then store diamond',
  )
  const book = { gp: 600, pages: 6 }
  expect(costs(game, 'Ilsa')).toEqual([book, book, { mana: 12 }, {}, { mana: 12 }, {}, { mana: 6 }])
  game.dice = loadedDice()
  game.do('pass 14d')
  // A 3rd-level spell takes 1 + 4 days. Then 24 hours, 8 asleep, 24, 8 asleep and 12.
  expect(hoursOf(game, 'copied')).toEqual([120, 240])
  expect(hoursOf(game, 'sat')).toEqual([264, 296, 316])
  expect(game.character('Ilsa').magic.spells).toEqual(expect.arrayContaining(['Fly', 'Slow']))
  expect(gem(game, 'Diamond')).toMatchObject({ stored: 30, broken: null })
  expect(labels(game)).toEqual([])
})

test('the log tells of every spell copied, however many one pass holds', () => {
  const spells = ['Grease', 'Alarm', 'Jump', 'Mount', 'Blur']
  const game = sampleGame().do(
    `Ilsa ${spells.map((spell) => `copy ${spell} roll 20`).join(' then ')}`,
    'pass 20d',
  )
  for (const spell of spells) expect(game.said).toContain(`${spell} is now in Ilsa’s spellbook.`)
})

// Fly is done at 08:00, and the first of two watches begins at 22:00: fourteen hours, or seven points, later.
test.each([
  [7, false],
  [8, true],
])('a sitting of %i points that starts in a pass tells of a watch only if it takes it', (points, isTold) => {
  const game = sampleGame().do(`Ilsa copy Fly roll 20 then store Ruby ${points}`)
  game.do({
    type: 'pass',
    seconds: 7 * 24 * HOUR,
    watch: ['Ilsa', 'Wren'].map((name) => game.character(name).id),
  })
  expect(game.said.includes('Nobody keeps Ilsa’s watch while Ilsa is storing mana in Ruby.')).toBe(isTold)
})

test('a chain is one act, which one undo takes back', () => {
  const game = sampleGame()
  const before = game.campaign
  game.do('ilsa copy fly then copy slow then store ruby 10')
  expect(labels(game)).toEqual(['deciphering Fly', 'copying Slow', 'storing 10 mana in Ruby'])
  expect(game.do('undo').campaign).toEqual(before)
})

test('a busy character’s refusal gives a line that queues the task', () => {
  const game = sampleGame().do('Ilsa copy Fly')
  expect(game.refusal('Ilsa copy Slow')).toContain('“Ilsa then copy Slow” queues this')
  expect(labels(game.do('Ilsa then copy Slow'))).toEqual(['deciphering Fly', 'copying Slow'])
})

test('a die is thrown at queueing and told in its time, and a failure goes on to the next', () => {
  const game = sampleGame().do('Ilsa store Ruby 1')
  game.dice = loadedDice(6, 7)
  expect(game.do('Ilsa then copy Fly then copy Slow').said).toBe(
    'Ilsa queues copying Fly.\nIlsa queues copying Slow.',
  )
  // Spellcraft is +11, against DC 18.
  const checks = game.do('+3d').events.filter(({ type }) => type === 'deciphered')
  expect(checks).toMatchObject([
    { spell: 'Fly', roll: 6, passed: false },
    { spell: 'Slow', roll: 7, passed: true },
  ])
  expect(hoursOf(game, 'deciphered')).toEqual([26, 50])
})

test('the preview of a chain says what will be queued', () => {
  const { campaign } = sampleGame()
  const { lines } = foresee(campaign, parseLine(campaign, 'ilsa copy fly then copy slow').result)
  expect(lines.map(({ text }) => text)).toEqual(['Ilsa starts deciphering Fly.', 'Ilsa queues copying Slow.'])
})

test.each([
  ['Ilsa copy Fly then copy Zzz', 'no spell called “Zzz”'],
  ['Ilsa copy Fly then store Topaz', '“Topaz”'],
  ['Ilsa copy Fly then copy Fly', 'already set to copy Fly'],
  ['Ilsa copy Fly then copy Haste', 'already has Haste'],
  ['Ilsa copy Fly then store Opal', 'Opal is full'],
  ['Ilsa store Ruby then store Ruby', 'already set to fill Ruby'],
  ['Ilsa copy Fly then', 'Expected'],
  ['Ilsa copy Fly then sleep', 'Expected'],
  ['Ilsa unqueue 1', 'nothing queued'],
  ['Ilsa then store Star', 'at most 100 tasks'],
])('“%s” is refused whole', (line, why) => {
  const game = sampleGame().do('Ilsa gem Star 100000gp')
  expect(game.refusal(line)).toContain(why)
  expect(labels(game)).toEqual([])
})

describe('with Fly in hand, and Ruby and Slow to come', () => {
  const busy = () => sampleGame().do('Ilsa copy Fly roll 1 then store Ruby 2 then copy Slow roll 20')
  const WAITING = ['storing 2 mana in Ruby', 'copying Slow']

  test('tasks are moved and taken out by number', () => {
    const game = busy()
    expect(labels(game.do('Ilsa requeue 2 to 1')).slice(1)).toEqual(WAITING.toReversed())
    expect(game.refusal('Ilsa requeue 1 to 3')).toBe('Ilsa has only 2 tasks queued.')
    expect(labels(game.do('Ilsa unqueue 1')).slice(1)).toEqual(['storing 2 mana in Ruby'])
    expect(labels(game.do('Ilsa unqueue all'))).toEqual(['deciphering Fly'])
  })

  test('stop goes on to the next', () => {
    expect(labels(busy().do('Ilsa stop'))).toEqual(['storing mana in Ruby', 'copying Slow'])
  })

  test('a gem given away is skipped, with the reason', () => {
    const game = busy().do('Ilsa give Ruby to Brann', '+1d')
    expect(game.said).toMatch(/Ilsa skips storing 2 mana in Ruby\. \(.*Ruby/)
    expect(labels(game)).toEqual(['deciphering Slow'])
  })

  test.each([
    ['Ilsa sleep', 'Ilsa light'],
    ['Ilsa damage 25', 'Ilsa heal 5'],
    ['Ilsa petrified', 'Ilsa not petrified'],
    ['fight', 'end'],
  ])('after “%s” nothing starts, or is due, until “%s”', (hold, release) => {
    const game = busy().do(hold, 'Ilsa stop')
    expect(labels(game)).toEqual(WAITING)
    expect(dues(game.campaign, SYSTEMS).filter(({ phase }) => phase === 'tasks')).toEqual([])
    expect(game.do(release).character('Ilsa').task.label).toBe('storing mana in Ruby')
  })

  test('travel breaks a sitting, and the next task waits for the journey’s end', () => {
    const game = busy().do('Ilsa stop', 'pass 2d travel')
    expect(hoursOf(game, 'taskStarted')).toEqual([48])
  })

  test('death empties the queue', () => {
    expect(labels(busy().do('Ilsa damage 40'))).toEqual([])
  })

  test('a party file brings the queue to another campaign, with its gem and its dice', () => {
    const game = new Game().import(sample('fudge-party.csv')).do('Edric carry Rope', '+5h')
    const { rows, setting } = readPartyJson('party.json', busy().json)
    game.do({ type: 'importParty', source: 'party.json', rows, settings: [setting] })
    game.do('+7d')
    expect(gem(game, 'Ruby').stored).toBe(2)
    expect(game.events.filter(({ type }) => type === 'deciphered').map(({ roll }) => roll)).toEqual([1, 20])
  })
})

test('a queued task follows a spell that is renamed', () => {
  const game = sampleGame()
  const spell = { ...findSpell(game.campaign, 'Fly'), name: 'Soar' }
  game.do({ type: 'saveSpell', spell }, 'Ilsa store Ruby 1 then copy Soar roll 20')
  game.do({ type: 'saveSpell', spell: { ...spell, name: 'Glide' }, formerly: 'Soar' })
  expect(labels(game)).toEqual(['storing mana in Ruby', 'copying Glide'])
  expect(game.do('+6d').character('Ilsa').magic.spells).toContain('Glide')
})

test('a queued sitting resumes a broken gem on the die that it was given', () => {
  const game = sampleGame().do('Ilsa store Ruby 2 then store Ruby 3 roll 15', '+3h')
  game.dice = loadedDice()
  expect(game.do('Ilsa stop').events).toContainEqual(
    expect.objectContaining({ type: 'concentrated', roll: 15, passed: true }),
  )
  expect(gem(game.do('+1d'), 'Ruby').stored).toBe(1 + 3)
})

describe('a gem too big for one sitting', () => {
  const withDiamond = () => sampleGame().do('Ilsa gem Diamond 300gp')

  test('is offered as several', () => {
    const { choices } = withDiamond().ask('Ilsa store Diamond')
    expect(choices).toContainEqual({ label: 'Store 30 in 3 sittings', answer: { sittings: true } })
  })

  test('has its maker asleep between them', () => {
    const game = withDiamond().do('Ilsa store Diamond sittings', '+25h')
    expect(game.who('Ilsa').activity).toBe('sleep')
    expect(game.refusal('rest watch Ilsa')).toContain('resting between sittings, and cannot keep watch')
    expect(hoursOf(game.do('+3d'), 'sat')).toEqual([56, 76])
  })

  test('sleeps longer if the pool needs it', () => {
    const game = withDiamond().withRules('mana', { rates: { sleep: 1, light: 0, heavy: 0 } })
    game.do('Ilsa mana 12', 'Ilsa store Diamond sittings', '+9d')
    // From an empty pool at 1 an hour: 12 hours for 12 points, and a night for 6.
    expect(hoursOf(game, 'sat')).toEqual([24, 24 + 12 + 24, 60 + 8 + 12])
  })

  test('takes no rests for sittings that cannot be', () => {
    expect(labels(withDiamond().do('Ilsa store Diamond sittings', 'Ilsa give Diamond to Brann'))).toEqual([])
  })
})

describe('a Fudge mage', () => {
  test('scribes, studies and attunes in turn, each at its price', () => {
    const game = fudgeGame().do(
      'Edric components 1500',
      'Edric scribe Fly then scribe Blur then study Web then attune Flame',
    )
    expect(costs(game, 'Edric')).toEqual([{ d: 300 }, { d: 200 }, {}, { d: 1000 }])
    expect(game.character('Edric').magic.components).toBe(1500)
    game.do('pass 80d')
    // A day a level, an hour a level, and ten weeks.
    expect(hoursOf(game, 'scribed')).toEqual([72, 120])
    expect(hoursOf(game, 'attuned')).toEqual([122 + 70 * 24])
    expect(game.character('Edric').magic.components).toBe(500)
  })

  test('skips an attuning that can no longer be paid for, unless it was overruled', () => {
    const play = (ending) =>
      fudgeGame().do(
        'Edric components 1000',
        `Edric scribe Fly then attune Flame ${ending}`,
        'Edric components 5',
        '+3d',
      )
    expect(play('').said).toContain('attuning takes 1000d')
    expect(labels(play(''), 'Edric')).toEqual([])
    expect(labels(play('anyway'), 'Edric')).toEqual(['attuning to the Flame'])
  })
})

test('the law of the clock holds with queues, and no advance throws a die', () => {
  const lines = fc.array(fc.oneof(anyQueueing, anyQueueing, anyLine), { minLength: 4, maxLength: 12 })
  const steps = fc.array(anySeconds, { minLength: 2, maxLength: 4 })
  let started = 0
  fc.assert(
    fc.property(fc.nat(), lines, steps, (seed, typed, seconds) => {
      const game = played({ seed, scaled: false, lines: typed })
      for (const line of ['end', 'abandon']) game.try(line)
      const [long, short] = [game.copy(), game.copy()]
      long.dice = short.dice = loadedDice()
      long.do(`+${seconds.reduce((a, b) => a + b)}s`)
      short.do(...seconds.map((step) => `+${step}s`))
      expect(short.campaign).toEqual(long.campaign)
      started += hoursOf(long, 'taskStarted').length
    }),
    { seed: 17, numRuns: 100 },
  )
  expect(started).toBeGreaterThan(20)
})
