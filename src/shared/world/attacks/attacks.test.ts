import { expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { hp } from '../../testing/spells'

/** Brann has 47 hit points. For each attack the dice fall: d20, confirmation, the weapon's once for each multiple, extras. */
const facing = (foe, ...lines) =>
  sampleGame().do(
    'Brann set ac 19',
    'Brann set touch 11',
    'all init 5',
    `add ${foe} init 10`,
    'fight',
    ...lines,
  )

function rolling(game, line, ...faces) {
  game.dice = loadedDice(...faces)
  return game.do(line)
}

const armed = (attack, ...lines) => {
  const game = facing('Ogre', ...lines)
  const { id, ...ogre } = game.creature('Ogre')
  game.campaign = { ...game.campaign, foes: { ...game.campaign.foes, [id]: { id, ...ogre, attack } } }
  return game
}

test('a troll’s full attack is dealt once, and is one step to undo', () => {
  const game = rolling(
    facing('Troll'),
    'troll full attack brann',
    13,
    1,
    3,
    6,
    10,
    1,
    1,
    6,
    14,
    1,
    6,
    6,
    2,
    3,
  )
  expect(game.said).toContain(
    'Troll attacks Brann: 22 hits for 9; 19 hits for 7; 18 misses; rend hits for 14.',
  )
  expect(hp(game, 'Brann')).toBe(47)
  expect(hp(game.do('troll deal'), 'Brann')).toBe(17)
  expect(game.refusal('troll deal')).toContain('no attack waiting')
  expect(hp(game.do('undo'), 'Brann')).toBe(47)
  expect(game.do('undo').refusal('troll deal')).toContain('no attack waiting')
})

test.each([
  ['Axe +30 melee (1d8+2)', [1, 20, 4, 4], '31 misses'],
  ['Axe -9 melee (1d8+2)', [20, 19, 4, 4], '11 hits for 6'],
  ['Axe +5 melee (1d8+2/19-20/x3 plus 1d6 fire)', [19, 14, 1, 2, 3, 5], '24 crits for 12 + 5 fire'],
  ['Axe +5 melee (1d8+2/19-20)', [18, 20, 1, 2], '23 hits for 3'],
  ['Axe -1 melee (1d8+2/19-20)', [19, 20, 1, 2], '18 misses'],
  ['Bite +5 melee (1d3-4)', [15, 1, 1, 1], '20 hits for 1'],
  ['Shock +1 melee touch (1d8 electricity)', [10, 1, 4, 4], '11 hits for 4 electricity'],
  ['Swarm (1d6 plus poison)', [4, 4], 'Swarm hits for 4 plus poison'],
])('%s on %j: %s', (attack, faces, said) => {
  expect(rolling(armed(attack), 'ogre attack brann', ...faces).said).toContain(`: ${said}.`)
})

test('conditions count on both sides, and a real die is kept', () => {
  const game = rolling(facing('Troll', 'troll sickened', 'brann prone'), 'troll attack brann roll 8', 1, 3, 3)
  expect(game.said).toContain('15 hits for 7.')
  expect(game.said).toContain('8 + 7 against AC 15')
})

test('the undead take no critical hit', () => {
  expect(rolling(facing('Troll', 'add Wight init 1'), 'troll attack wight', 20, 20, 1, 1).said).toContain(
    '29 hits for 7',
  )
})

test('damage reduction counts against each hit, and resistance against energy', () => {
  const game = armed(
    '2 axes +30 melee (1d8+10 plus 1d6 fire)',
    'Brann set defences DR 5/magic, resist fire 2',
  )
  rolling(game, 'ogre attack brann', 5, 5, 1, 1, 6, 5, 5, 2, 2, 1)
  expect(hp(game.copy().do('ogre deal'), 'Brann')).toBe(47 - 6 - 4 - 7)
  expect(hp(game.do('ogre deal bypass'), 'Brann')).toBe(47 - 11 - 4 - 12)
})

test('an attack at nobody waits for a target, who is then remembered', () => {
  const game = rolling(facing('Troll'), 'troll attack', 10, 1, 2, 2)
  expect(game.said).toContain('19 may hit for 8')
  expect(game.do('troll target brann').said).toContain('19 hits for 8')
  expect(rolling(game, 'troll attack', 9, 1, 2, 2).said).toContain('Troll attacks Brann: 18 misses')
})

test('an unknown armour class is left to the GM, who may also call the damage', () => {
  const game = rolling(facing('Troll', 'add Stranger hp 20 init 1'), 'troll attack stranger', 10, 1, 2, 2)
  expect(game.refusal('troll deal')).toContain('not known')
  game.do({ type: 'amendAttack', who: game.creature('Troll').id, swing: 0, result: 'hit', damage: 11 })
  expect(hp(game.do('troll deal'), 'Stranger')).toBe(9)
})

test('a save ends Hold Person only if it is made', () => {
  const game = facing('Ogre', 'ogre cast hold person on ilsa cl 5 dc 15 saved none')
  expect(game.do('ilsa struggle total 14').creature('Ilsa').influences).toHaveLength(1)
  expect(game.do('ilsa struggle total 15').creature('Ilsa').influences).toBeUndefined()
})

test('a rend comes and goes with the second claw', () => {
  const game = rolling(facing('Troll'), 'troll full attack brann', 13, 1, 3, 6, 2, 1, 1, 6, 19, 1, 6, 6, 2, 3)
  expect(game.said).toContain('23 hits for 9; no rend.')
  game.do({ type: 'amendAttack', who: game.creature('Troll').id, swing: 1, result: 'hit' })
  expect(hp(game.do('troll deal'), 'Brann')).toBe(47 - 9 - 7 - 9 - 14)
})

test('a penalty on weapon damage comes off each claw, and not again off the rend that adds to them', () => {
  const game = facing('Troll', 'Tovan cast prayer roll 20 anyway')
  rolling(game, 'troll full attack brann', 13, 1, 3, 6, 11, 1, 1, 6, 14, 1, 6, 6, 2, 3)
  expect(game.said).toContain('21 hits for 8; 19 hits for 6; 17 misses; rend hits for 14.')
})

test('a breath is rolled once, and meets each save, evasion and resistance', () => {
  const game = facing(
    'Young Adult White Dragon',
    'Brann set reflex 2',
    'Sera set reflex 2',
    'Tovan set reflex 2',
  )
  game.do('Sera set defences evasion', 'Tovan set defences resist cold 5')
  const before = hp(game, 'Sera')
  rolling(game, 'young adult white dragon breathe on brann, sera, tovan', 5, 5, 5, 5, 5, 17, 18, 18)
  expect(['Brann', 'Sera', 'Tovan'].map((name) => hp(game, name))).toEqual([47 - 25, before, 36 - 7])
})

test('a breath asks for the figures and saves that are not known', () => {
  const game = facing('Hellhound')
  expect(game.refusal('hellhound breathe on brann')).toContain('Give the breath’s figures')
  expect(game.refusal('hellhound breathe on brann for 7 fire dc 13')).toContain('Reflex save is not known')
  expect(hp(game.do('hellhound breathe on brann for 7 fire dc 13 saved brann'), 'Brann')).toBe(44)
})

test('typed damage is reduced only if the GM says so', () => {
  const game = facing('Ogre', 'Brann set defences DR 5/magic')
  expect(hp(game.do('brann damage 12'), 'Brann')).toBe(35)
  expect(hp(game.do('brann damage 12 less dr'), 'Brann')).toBe(28)
})

test('an attack that was rolled at the wrong person moves to the right one, on the same dice', () => {
  const game = rolling(facing('Troll', 'Sera set ac 15'), 'troll attack brann', 7, 1, 3, 3)
  expect(game.said).toContain('16 misses')
  game.do('troll target sera', 'troll deal')
  expect(game.said).toContain('Sera takes 9')
})
