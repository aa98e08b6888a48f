import { expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { hp, timersOn, withDice } from '../../testing/spells'

/** At caster level 9 the arrow deals 4 at once, and 4 in each of three more rounds. Brann has 47 hit points. */
function shot(...lines) {
  const game = withDice(sampleGame(), 2).do('Ilsa wand Acid Arrow cl 9', ...lines, 'Ilsa use wand on Brann')
  game.dice = loadedDice()
  return game
}

const after = (game, ...lines) => lines.map((line) => hp(game.do(line), 'Brann'))

test('outside a fight it lands once a round', () => {
  expect(after(shot(), '+5s', '+1s', '+1r', '+1r', '+1r', '+1r')).toEqual([43, 39, 35, 31, 31, 31])
})

test('in a fight it lands as the turn of the cast comes round', () => {
  const game = shot('fight', 'next', 'next')
  const turns = Array.from({ length: 30 }, () => 'next')
  expect(after(game, ...turns)).toEqual(
    turns.map((_, turn) => Math.max(31, 43 - 4 * Math.floor((turn + 1) / 6))),
  )
  expect(timersOn(game, 'Brann')).toEqual([])
})

test.each([0, 3, 5, 6, 9])(
  'after %i turns, the end of the fight loses no round and doubles none',
  (turns) => {
    const game = shot('fight', 'next', 'next').do(...Array.from({ length: turns }, () => 'next'))
    const rounds = game.json.encounter.round
    expect(after(game, 'end', '+1m')).toEqual([43 - 4 * rounds, 31])
  },
)

test('a fight that starts meanwhile changes nothing', () => {
  expect(after(withDice(shot(), 2), '+1r', 'fight', '+1r', '+1r', '+1r')).toEqual([39, 39, 35, 31, 31])
})

test.each([[[]], [['fight']]])('after %j, it waits while it is paused', (lines) => {
  const steps = ['+1r', 'pause Acid Arrow', '+5r', 'unpause Acid Arrow', '+1r', '+1r', '+1r']
  expect(after(shot(...lines), ...steps)).toEqual([39, 39, 39, 39, 35, 31, 31])
})

test.each([
  [6, [39, 23]],
  [2, [39, 39]],
  [1, [43, 43]],
])('with its timer set to %i rounds, it burns in all but the last', (rounds, left) => {
  const game = shot()
  const [effect] = Object.keys(game.campaign.effects)
  expect(after(game.do({ type: 'editEffect', effect, seconds: rounds * 6 }), '+1r', '+1m')).toEqual(left)
})

test('two arrows both burn', () => {
  const game = withDice(shot(), 2).do('Ilsa use wand on Brann', '+1m')
  expect(hp(game, 'Brann')).toBe(47 - 32)
})

test.each([1, 6, 7, 17, 18, 24, 100])('an hour is the same if it is cut at %i seconds', (cut) => {
  const burning = () => shot('Brann damage 36', 'Brann damage 2 nonlethal')
  expect(burning().do(`+${cut}s`, `+${3600 - cut}s`).campaign).toEqual(burning().do('+1h').campaign)
})

test('an edit of its name and modifiers leaves the burning and the caster level', () => {
  const game = shot()
  const [effect] = Object.keys(game.campaign.effects)
  game.do({
    type: 'editEffect',
    effect,
    name: 'Acid',
    modifiers: [{ amount: -1, stat: 'ac' }],
    conditions: [],
  })
  expect(game.campaign.effects[effect].casterLevel).toBe(9)
  expect(after(game, '+1r', '+1r', '+1r', '+1r')).toEqual([39, 35, 31, 31])
})
