import { expect, test } from 'vitest'
import { figuresOf } from '../../testing/figures'
import { sampleGame } from '../../testing/game'

const after = (...lines) => sampleGame().do(...lines)

test.each([
  [['ilsa shaken', 'ilsa shaken'], ['frightened'], 9],
  [['ilsa shaken', 'ilsa frightened'], ['panicked'], 9],
  [['ilsa shaken', 'ilsa shaken 1m', '+1m'], ['shaken'], 9],
  [['ilsa shaken', 'ilsa shaken', 'ilsa not frightened'], [], 11],
  [['ilsa fatigued', 'ilsa fatigued'], ['exhausted'], 11],
  [['ilsa damage 24'], ['disabled'], 11],
  [['ilsa damage 25'], ['dying'], 11],
  [['ilsa damage 25', 'ilsa stable'], ['stable'], 11],
  [['ilsa sleep'], [], 11],
  [['fight'], [], 11],
])('after %j, Ilsa is %j and casts at +%i', (lines, conditions, casting) => {
  expect(figuresOf(after(...lines), 'Ilsa')).toMatchObject({ conditions, casting })
})

test('a paladin is immune to fear, and is passed over in a group', () => {
  expect(after().refusal('sera shaken')).toContain('Sera is immune to fear.')
  const game = after('all shaken')
  expect([game.who('Sera').conditions, game.who('Oak').conditions]).toEqual([[], ['shaken']])
})

test.each(['paralyzed', 'stunned', 'dazed', 'nauseated', 'asleep'])(
  'being %s forbids a cast, unless the GM overrules',
  (condition) => {
    const game = after(`ilsa ${condition}`)
    expect(game.refusal('ilsa cast shield roll 20')).toContain(`Ilsa is ${condition}.`)
    expect(game.do('ilsa cast shield roll 20 anyway').mana('Ilsa')).toBe(27)
  },
)

test('the turn of someone who is stunned still comes up, with a reminder', () => {
  const game = after('all init 5', 'oak init 20', 'ilsa init 15', 'ilsa stunned', 'fight', 'next')
  expect(game.said).toMatch(/Ilsa’s turn.*stunned: .*takes no action/)
})

test('magical sleep recovers as Sleep, and damage ends it for that sleeper alone', () => {
  const game = after('ilsa mana 0', 'ilsa, wren asleep 2h', '+1h')
  expect(game.mana('Ilsa')).toBe(10)
  game.do('ilsa damage 1 nonlethal', '+1h')
  expect([game.mana('Ilsa'), game.who('Ilsa').conditions, game.mana('Wren')]).toEqual([15, [], 20])
})

test('lifting one condition leaves the rest of its effect, and the others who bear it', () => {
  const game = after('effect Curse 1h on ilsa, oak shaken -2 int', 'ilsa not shaken')
  expect(figuresOf(game, 'Ilsa')).toMatchObject({ conditions: [], int: 15 })
  expect(figuresOf(game, 'Oak')).toMatchObject({ conditions: ['shaken'], int: 8 })
})
