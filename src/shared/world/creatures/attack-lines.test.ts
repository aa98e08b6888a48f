import { expect, test } from 'vitest'
import { allMonsters } from '../bestiary/bestiary'
import { readAttacks } from './attack-lines'
import { attacksInForce } from './attacks'

const UNCHANGED = { name: 'Nobody', wounds: 0, conDamage: 0, maxHp: null }

test('“or” parts routines, and “and” parts the attacks of one', () => {
  const [sword, claws] = readAttacks(
    '+1 flaming sword +12/+7 melee* (1d8+4/19–20/×3 plus 1d6 fire plus energy drain); or 2 claws +9 melee (1d6+6) and bite –1 melee (1)',
  )
  expect(sword.strikes).toMatchObject([
    {
      name: '+1 flaming sword',
      bonuses: [12, 7],
      hits: [
        {
          weapon: { sum: { plus: 4 } },
          threat: 19,
          multiplier: 3,
          extras: [{ kind: 'fire' }],
          riders: ['energy drain'],
        },
      ],
    },
  ])
  expect(claws.strikes).toMatchObject([
    { name: 'claws', count: 2 },
    { name: 'bite', bonuses: [-1] },
  ])
})

test.each([
  [
    'Incorporeal touch +3 melee (1d6 Str)',
    { touch: true, hits: [{ weapon: undefined, riders: ['1d6 Str'] }] },
  ],
  ['eye ray +8 ranged touch', { touch: true, reach: 'ranged', bonuses: [8] }],
  ['Swarm (1d6 plus poison)', { bonuses: [], hits: [{ riders: ['poison'] }] }],
  ['+9 melee (1d6+6, 2 claws)', { name: 'claws', count: 2, bonuses: [9] }],
  [
    '2 daggers +3 melee (1d6+2, 1d6+1)',
    { hits: [{ weapon: { sum: { plus: 2 } } }, { weapon: { sum: { plus: 1 } } }] },
  ],
])('%s is read', (line, strike) => {
  expect(readAttacks(line)).toMatchObject([{ strikes: [strike], unread: [] }])
})

test.each(['Gaze, and then a shriek', '9999 claws +1 melee (1d4)', '1d4 quills +5 melee (1d6+2)'])(
  '%s stays text',
  (line) => {
    expect(readAttacks(line)).toEqual([{ strikes: [], unread: [line] }])
  },
)

test('every line of the bestiary rolls or stays text, and loses no word or figure', () => {
  const lines = allMonsters({ monsters: {} }).flatMap(({ attack, fullAttack }) => [attack, fullAttack])
  const tokens = (text) =>
    (
      text
        .toLowerCase()
        .replace(/([+-]) /g, '$1')
        .match(/[a-z]+|[+-]?\d+/g) ?? []
    )
      .filter((word) => !['and', 'plus', 'melee', 'touch'].includes(word))
      .sort()
  for (const line of lines) expect.soft(tokens(attacksInForce(UNCHANGED, line)), line).toEqual(tokens(line))
  const unread = lines.flatMap(readAttacks).flatMap((routine) => routine.unread)
  expect([...new Set(unread)]).toEqual(['1d4 quills +5 melee (1d6+2)'])
})
