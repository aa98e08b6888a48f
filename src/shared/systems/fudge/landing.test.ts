import { describe, expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { readPartyJson } from '../../features/party/read-party-json'
import { Game, loadedDice, sample } from '../../testing/game'
import { commandFor, conditions, everyThrow, hp, stat, tableWith, timersOn } from '../../testing/spells'
import { planFudgeCast } from './cast-plan'
import { fudgeOdds } from './odds'

test('a mage whose Intelligence falls to 0 is ordinary, and not helpless', () => {
  const game = tableWith('Edric set int 1', 'effect Fog on Edric -1 int')
  expect([stat(game, 'Edric', 'int'), conditions(game, 'Edric')]).toEqual([0, []])
})

describe('a mage’s spell', () => {
  const cast = (line, ...before) => {
    const game = tableWith(...before)
    game.dice = loadedDice()
    return game.do(`Edric cast ${line} roll 4 anyway`)
  }

  test('sets its condition on those whom the GM does not mark as saved', () => {
    const game = cast('Sleep on Ogre 1, Ogre 2 saved Ogre 1', 'add Ogre x2')
    expect([conditions(game, 'Ogre 1'), conditions(game, 'Ogre 2')]).toEqual([[], ['asleep']])
  })

  test('as a ritual, rolls its duration when it begins, so that the advance needs no die', () => {
    const game = tableWith('add Orc')
    game.dice = loadedDice(3)
    game.do('Edric cast Cause Fear on Orc ritual later roll 4 anyway', '+10m', '+2r')
    expect(conditions(game, 'Orc')).toEqual(['frightened'])
    expect(conditions(game.do('+1r'), 'Orc')).toEqual([])
  })

  test('has only the amount that the GM types', () => {
    expect(hp(cast('Fireball on Ogre', 'add Ogre'), 'Ogre')).toBe(29)
    expect(hp(cast('Fireball on Ogre for 9', 'add Ogre'), 'Ogre')).toBe(20)
  })

  test('brings no d20 figure, listed time or listed cost', () => {
    const game = cast('Heroism on Ilsa')
    expect([timersOn(game, 'Ilsa'), stat(game, 'Ilsa', 'fortitude')]).toEqual([['Heroism'], 3])
    expect(cast('Identify').time).toMatch(/^08:00/)
    expect(cast('Identify').said).not.toContain('gp')
  })

  test('cures and summons', () => {
    expect(conditions(cast('Remove Paralysis on Brann', 'Brann paralyzed'), 'Brann')).toEqual([])
    expect(hp(cast('Summon Monster II as Wolf'), 'Wolf')).toBe(13)
  })
})

describe('a ritual left running', () => {
  const RITUAL = 'ritual later roll 4'

  test('lands when its time is up, as the GM said', () => {
    const game = tableWith(
      'add Ogre x2',
      `Edric cast Fireball on Ogre 1, Ogre 2 for 10 saved Ogre 2 ${RITUAL}`,
    )
    game.dice = loadedDice()
    expect(hp(game.do('+9m'), 'Ogre 1')).toBe(29)
    expect([hp(game.do('+1m'), 'Ogre 1'), hp(game, 'Ogre 2')]).toEqual([19, 24])
  })

  test('lands on those who are still there, and on nobody else', () => {
    const game = tableWith(
      'add Ogre x2',
      `Edric cast Sleep on Ogre 1, Ogre 2 saved Ogre 1 ${RITUAL}`,
      'remove Ogre 1',
    )
    expect(conditions(game.copy().do('+10m'), 'Ogre 2')).toEqual(['asleep'])
    expect(conditions(game.do('remove Ogre 2', '+10m'), 'Edric')).toEqual([])
  })

  test('does not fall back on its caster when a friend has gone', () => {
    const game = tableWith(
      'add Wolf ally',
      `Edric cast Invisibility on Wolf ${RITUAL} anyway`,
      'remove Wolf',
      '+10m',
    )
    expect(timersOn(game, 'Edric')).toEqual([])
  })

  test.each(['saved Sera missed Tovan', 'marking Sera saved, Tovan spared'])(
    'carried through a party JSON, still knows the GM’s word: %s',
    (word) => {
      const { json } = tableWith(`Edric cast Fireball on Brann, Sera, Tovan for 10 ${word} ${RITUAL}`)
      const { rows, setting } = readPartyJson('party.json', json)
      const game = new Game().import('Name,Class,Level\nAl,Fighter,1\nBo,Fighter,1\nCy,Fighter,1')
      game.do({
        type: 'importParty',
        source: 'party.json',
        rows: rows.map((row) => ({ ...row, file: 0 })),
        settings: [setting],
      })
      game.do('+10m')
      expect(['Brann', 'Sera', 'Tovan'].map((name) => hp(game, name))).toEqual([37, 37, 36])
    },
  )
})

test.each([
  ['save -4', []],
  ['save -2', ['effect Muse on Edric +2 thaumatology']],
  ['roll 0', ['effect Hex on Edric -3 thaumatology -1 endurance']],
  ['roll -4 ritual', []],
])('the odds of Sleep with “%s”, after %j, are what all the throws give', (dice, lines) => {
  const game = new Game().import(sample('fudge-party.csv')).do(...lines)
  const command = { ...commandFor(game, `Edric cast Sleep ${dice}`), rollSave: true }
  const ends = everyThrow((thrown) => apply(game.campaign, command, thrown))
  const share = (holds) =>
    expect.closeTo(
      ends.reduce((sum, { chance, end }) => sum + (end.events.some(holds) ? chance : 0), 0),
      10,
    )
  expect(fudgeOdds(planFudgeCast(game.campaign, game.character('Edric'), command), command)).toMatchObject({
    works: share(({ degree }) => degree >= 0),
    passesOut: share(({ status }) => status === 'unconscious'),
  })
})
