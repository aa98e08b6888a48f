import { describe, expect, test } from 'vitest'
import { exactTime } from '../../base/time-of-day'
import { describe as logLines } from '../../engine/describe'
import { Game, loadedDice, sample, sampleGame } from '../../testing/game'

const fudgeGame = () => new Game().import(sample('fudge-party.csv'))
const told = (game) => logLines(game.events).map(({ text }) => text)

/** The latest act's lines of these types, each with its day and time. */
const dated = (game, ...types) =>
  logLines(game.events)
    .filter(({ type }) => types.includes(type))
    .map(({ at, text }) => `day ${Math.floor(at / 86_400) + 1} ${exactTime(at)} ${text}`)

describe('after a command', () => {
  test('collapse, death and coming round each follow their cause', () => {
    const game = sampleGame()
    expect(['Ilsa damage 25', 'Ilsa heal 1', 'Ilsa damage 10'].map((line) => told(game.do(line)))).toEqual([
      ['Ilsa takes 25 damage.', 'Ilsa is unconscious and dying.'],
      ['Ilsa is healed of 1.', 'Ilsa comes round.'],
      ['Ilsa takes 10 damage.', 'Ilsa dies.'],
    ])
  })

  test('what was already so is not told again', () => {
    const game = sampleGame().do('Ilsa damage 25')
    expect(told(game.do('Ilsa damage 1'))).toEqual(['Ilsa takes 1 damage.'])
    expect(told(game.do('Ilsa damage 20', 'Ilsa damage 1'))).toEqual(['Ilsa takes 1 damage.'])
  })

  test('a caster falls after the Con damage, and not after the cast that led to it', () => {
    const game = sampleGame().do('Ilsa damage 15', 'Ilsa cast Fireball roll 4 save 17')
    expect(told(game).slice(1)).toEqual(['Ilsa takes 3 Con damage.', 'Ilsa is unconscious and dying.'])
  })
})

describe('after a group command', () => {
  test('each one’s fate is told before the next is hurt', () => {
    expect(told(sampleGame().do('Wren, Brann, Ilsa damage 26'))).toEqual([
      'Wren takes 26 damage.',
      'Wren dies.',
      'Brann takes 26 damage.',
      'Ilsa takes 26 damage.',
      'Ilsa is unconscious and dying.',
    ])
  })

  test.each([
    ['Ilsa store Ruby', 25, 'Ilsa is unconscious and dying.', 'Ilsa’s sitting is broken by collapse.'],
    ['Ilsa copy Fly', 34, 'Ilsa dies.', 'Ilsa gives up deciphering Fly, through death.'],
  ])('what becomes of “%s” is told with the fall', (task, amount, fall, loss) => {
    expect(told(sampleGame().do(task, `Ilsa, Brann damage ${amount}`))).toEqual([
      `Ilsa takes ${amount} damage.`,
      fall,
      loss,
      `Brann takes ${amount} damage.`,
    ])
  })
})

describe('after a sheet edit', () => {
  test.each([
    [{ hp: -1 }, 'Ilsa is unconscious and dying.'],
    [{ conDamage: 14 }, 'Ilsa dies.'],
  ])('%j is told first, and then its consequence', (sheet, fate) => {
    const game = sampleGame().edit('Ilsa', sheet)
    expect(told(game)).toEqual(['Ilsa’s sheet is edited.', fate])
  })

  test('a full pool follows its maximum, and any other is only capped', () => {
    const mana = (current, int) => sampleGame().do(`Ilsa mana ${current}`).edit('Ilsa', { int }).mana('Ilsa')
    expect(sampleGame().edit('Ilsa', { int: 19 }).mana('Ilsa')).toBe(33)
    expect([mana(30, 19), mana(30, 15)]).toEqual([30, 29])
  })
})

test('someone who bleeds to death does so as their place passes, before the next one’s', () => {
  const game = sampleGame().do('all init 5', 'Brann init 20', 'Ilsa init 15', 'Wren init 12', 'Oak init 10')
  game.do('fight', 'Ilsa damage 33', 'Wren damage 17').dice = loadedDice(5, 5)
  expect(told(game.do('next'))).toEqual([
    'Ilsa is dying, and loses 1 hit point.',
    'Ilsa dies.',
    'Wren is dying, and loses 1 hit point.',
    'Round 1: Oak’s turn.',
  ])
})

test('a death in the middle of several rounds is told once, in its own round', () => {
  const game = sampleGame().do('all init 5', 'Brann init 20', 'fight', 'Ilsa damage 32')
  game.dice = loadedDice(5, 5)
  expect(dated(game.do('+4r'), 'bled', 'status')).toEqual([
    'day 1 08:00:00 Ilsa is dying, and loses 1 hit point.',
    'day 1 08:00:06 Ilsa is dying, and loses 1 hit point.',
    'day 1 08:00:06 Ilsa dies.',
  ])
})

describe('in an advance', () => {
  test('each comes round at the dawn that heals them enough, next to that healing', () => {
    const game = sampleGame().do('Ilsa damage 26', 'Wren damage 20', 'Oak damage 27', '+2d')
    expect(dated(game, 'mended', 'status')).toEqual([
      'day 2 06:00:00 Ilsa heals 5 hp.',
      'day 2 06:00:00 Ilsa comes round.',
      'day 2 06:00:00 Wren heals 3 hp.',
      'day 2 06:00:00 Oak heals 4 hp.',
      'day 2 06:00:00 Oak comes round.',
      'day 3 06:00:00 Wren heals 3 hp.',
      'day 3 06:00:00 Wren comes round.',
    ])
  })

  test('a mage comes round 15 minutes after passing out', () => {
    const game = fudgeGame().do('Edric cast Fireball roll 0 save -4')
    expect(dated(game, 'tired', 'status')).toEqual(['day 1 08:00:00 Edric passes out.'])
    expect(dated(game.do('+1h'), 'status')).toEqual(['day 1 08:15:00 Edric comes round.'])
  })

  test('passing out and coming round within one advance are both told', () => {
    const game = fudgeGame().do('Edric cast Web ritual later roll -4 save -4', '+1h')
    expect(dated(game, 'tired', 'status')).toEqual([
      'day 1 08:10:00 Edric passes out.',
      'day 1 08:25:00 Edric comes round.',
    ])
  })
})
