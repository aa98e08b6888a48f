import { describe, expect, test } from 'vitest'
import { inForce } from './testing/actors'
import { read, refusal, source } from './testing/sources'

const scores = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]))

function pia({
  layout = 'system',
  attributes = {},
  traits,
  held = [['class', 'Wizard', { level: 5, hp: 22 }]],
} = {}) {
  const values = {
    abilities: scores({ str: 8, dex: 12, con: 12, int: 18, wis: 10, cha: 10 }),
    attributes: { savingThrows: { fort: { base: 0 } }, ...attributes },
    skills: { spl: { rank: 5 } },
    traits,
  }
  const items = held.map(([type, name, own]) => ({ type, name, [layout]: own }))
  return source({ name: 'Pia', [layout]: values, items }, 'pia.json')
}

test('a wizard’s totals are worked out from their parts', async () => {
  expect((await read(pia())).sheet).toMatchObject({
    classes: [{ name: 'Wizard', level: 5 }],
    ...{ int: 18, maxHp: 27, fortitude: 2, reflex: 2, will: 4, ac: 11, initiative: 1, castingBonus: 3 },
  })
})

describe.each([
  ['oldest', 'data', (formula, target, type) => [formula, 'misc', target, type], { value: 28 }],
  [
    'older',
    'data',
    (formula, subTarget, modifier) => ({ formula, target: 'misc', subTarget, modifier }),
    { value: 28 },
  ],
  [
    'newest',
    'system',
    (formula, target, type) => ({ formula, target, type, operator: 'add' }),
    { offset: -4 },
  ],
])('in the %s layout', (_, layout, change, hp) => {
  const held = [
    ['class', 'Wizard', { level: 5, hp: 22, fc: { hp: { value: 0 } } }],
    [
      'race',
      'Elf',
      {
        changes: [change('2', 'dex', 'racial'), change('2', 'int', 'racial'), change('-2', 'con', 'racial')],
      },
    ],
    ['feat', 'Toughness', { changes: [change('max(3, @attributes.hd.total)', 'mhp', 'untyped')] }],
    ['feat', 'Improved Initiative', { changes: [change('4', 'init', 'untyped')] }],
    ['feat', 'Reactionary', { changes: [change('2', 'init', 'trait')] }],
    ['feat', 'Odd Luck', { changes: [change('@abilities.cha.mod', 'will', 'luck')] }],
    ['feat', 'Alertness', { changes: [change('2', 'skill.per', 'untyped')] }],
    ['equipment', 'Stout Belt', { equipped: true, changes: [change('+2', 'con', 'enh')] }],
    ['equipment', 'Spare Cloak', { equipped: false, changes: [change('3', 'allSavingThrows', 'resist')] }],
    [
      'equipment',
      'Scale Mail',
      { equipped: true, equipmentType: 'armor', armor: { value: 5, dex: 1 }, spellFailure: 25 },
    ],
    ['buff', 'Shield', { active: true, changes: [change('4', 'sac', 'base')] }],
  ]

  test('race, feats and worn items count once each', async () => {
    const { game, sheet } = await read(pia({ layout, held, attributes: { hp } }))
    expect(sheet).toMatchObject({ con: 10, maxHp: 27, defences: 'elf' })
    expect(inForce(game)).toEqual({
      ...{ str: 8, dex: 14, con: 12, int: 20, ac: 16, touch: 11, flatFooted: 15 },
      ...{ fortitude: 2, reflex: 3, will: 4, initiative: 8, maxHp: 32, hp: 28 },
    })
  })

  test('a formula and a buff are named', async () => {
    expect((await read(pia({ layout, held }))).notes).toContain(
      'Pia: Not counted, so check the figures: Odd Luck and Shield.',
    )
  })
})

test('any class brings its own saves and favoured hit points', async () => {
  const savingThrows = { fort: { value: 'high' }, ref: { value: 'low' }, will: { value: 'high' } }
  const held = [['class', 'Magus', { level: 4, hp: 20, fc: { hp: { value: 3 } }, savingThrows }]]
  expect((await read(pia({ held }))).sheet).toMatchObject({ fortitude: 5, reflex: 2, will: 4, maxHp: 27 })
})

test.each([
  [{ size: 'sm', eres: 'fire 5', dr: '5/magic', di: { value: ['cold'], custom: '' } }],
  [
    {
      size: { base: 'sm' },
      eres: { value: [{ amount: 5, types: ['fire', ''] }] },
      dr: { value: [{ amount: 5, types: ['magic', ''] }] },
      di: ['cold'],
    },
  ],
])('size and defences are read (%#)', async (traits) => {
  expect((await read(pia({ traits }))).sheet).toMatchObject({
    ac: 12,
    defences: 'resist fire 5; immune cold; DR 5/magic',
  })
})

test('an actor without a class is refused', async () => {
  const actor = {
    name: 'Wolf',
    system: { abilities: {}, attributes: { savingThrows: {} } },
    _stats: { systemId: 'pf1' },
  }
  expect(await refusal(source(actor, 'wolf.json'))).toContain(
    'wolf.json is a Foundry PF1 actor without class levels.',
  )
})

test('a class whose type is mangled is named in the refusal', async () => {
  const actor = {
    name: 'Pia',
    system: { abilities: {}, attributes: { savingThrows: {} } },
    items: [{ name: 'Wizard', type: 'class.' }],
    _stats: { systemId: 'pf1' },
  }
  expect(await refusal(source(actor, 'pia.json'))).toContain('not known: Wizard (class.).')
})
