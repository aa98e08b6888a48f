import { describe, expect, test } from 'vitest'
import { readDefences } from '@shared/world/creatures/defences'
import { readSources } from '.'
import { inForce, onlyCharacter } from './testing/actors'
import { casterLevels, read, refusal, source } from './testing/sources'

const ITEMS = [
  ['class', 'Cleric', { levels: 3, spellbook: [] }],
  ['class', 'Wizard', { levels: '2' }],
  ['class', 'Half-Dragon', { levels: 1, classType: 'template' }],
  ['feat', 'Still Spell', {}],
  ['feat', 'Dodge', {}],
  ['feat', 'Luck Domain', {}],
  ['spell', 'Web', { spellbook: 'secondary' }],
  ['spell', 'Daze', { spellbook: 'spelllike' }],
]

function actor(
  layout,
  {
    con = { value: 12, total: 14 },
    hp = { value: 21, max: 30 },
    abilities = {},
    attributes = {},
    more = {},
    held = ITEMS,
  } = {},
) {
  const values = {
    abilities: { int: { total: 15 }, wis: { total: 16 }, cha: { total: 9 }, con, ...abilities },
    attributes: { hp, init: { total: -1 }, savingThrows: { fort: { total: 5 } }, ...attributes },
    ...more,
    skills: {
      spl: { rank: 5, cs: false },
      kre: { rank: 6, cs: true },
      sur: { rank: null },
      prf: { rank: 0, subSkills: { prf1: { rank: 2, cs: true } } },
      coc: { rank: 4, mod: 6 },
    },
  }
  const items = held.map(([type, name, own]) => ({ type, name, [layout]: own }))
  return source({ name: 'Nessa', [layout]: values, items }, 'nessa.json')
}

describe.each([
  ['data', [2, 6, 0, 2]],
  ['system', [5, 6, 0, 2]],
])('with values under "%s"', (layout, ranks) => {
  test('the totals are read', async () => {
    const { sheet, notes } = await read(actor(layout))
    expect(sheet).toMatchObject({
      name: 'Nessa',
      classes: [
        { name: 'Cleric', level: 3 },
        { name: 'Wizard', level: 2 },
      ],
      ...{
        int: 15,
        wis: 16,
        cha: 9,
        con: 14,
        maxHp: 30,
        fortitude: 5,
        initiative: -1,
        concentration: 6,
      },
      feats: ['Still Spell'],
      domains: ['Luck'],
      spells: ['Web'],
    })
    expect(notes).toContain('Nessa: Spell-like abilities were left out.')
  })

  test('only older files count skill points for ranks', async () => {
    expect((await read(actor(layout))).sheet.ranks.map((held) => held.ranks)).toEqual(ranks)
  })
})

test.each([
  [{ con: { total: 0 } }, 'The file gives no Con score.'],
  [{ con: { total: 12, damage: 2 } }, 'Con is damaged or drained; the totals were taken as they stand.'],
  [{ hp: { value: 35, max: 30 } }, '35 hit points were lowered to the maximum, 30.'],
  [{ hp: { value: '', max: null } }, 'The file gives no hit points.'],
])('what cannot be kept is noted (%#)', async (values, note) => {
  expect((await read(actor('system', values))).notes).toContain(`Nessa: ${note}`)
})

test('a wrong value is named by its path', async () => {
  expect(await refusal(actor('system', { con: { total: 'high' } }))).toBe(
    'nessa.json: The value of “system.abilities.con.total” is missing or wrong.',
  )
})

const armourClasses = (normal, touch, flatFooted) => ({
  ac: { normal: { total: normal }, touch: { total: touch }, flatFooted: { total: flatFooted } },
})

test.each(['data', 'system'])('totals under "%s" come with their gear and buffs in them', async (layout) => {
  const { sheet, notes } = await read(
    actor(layout, {
      abilities: { str: { value: 10, total: 8 }, dex: { value: 12, total: '14' } },
      attributes: {
        ...armourClasses(19, 12, 17),
        savingThrows: { fort: { total: 5 }, ref: { total: 0 }, will: { total: 9 } },
        sr: { formula: '7', total: 15 },
        arcaneSpellFailure: -10,
        conditions: { shaken: true, blind: false },
      },
      held: [
        ...ITEMS,
        ['equipment', 'Chain Shirt', { equipped: true, spellFailure: 20 }],
        ['equipment', 'Buckler', { equipped: true, spellFailure: 5 }],
        ['equipment', 'Full Plate', { equipped: false, spellFailure: 35 }],
        ['buff', 'Barkskin', { active: true }],
        ['buff', 'Haste', { active: false }],
      ],
    }),
  )
  expect(sheet).toMatchObject({ str: 8, dex: 14, ac: 19, touch: 12, flatFooted: 17 })
  expect(sheet).toMatchObject({ reflex: 0, will: 9, sr: 15, failure: 15 })
  expect(sheet.worn).toEqual([])
  expect(notes).toContain(
    'Nessa: The totals include Chain Shirt and Buckler. What is also listed as worn counts twice.',
  )
  expect(notes).toContain('Nessa: The totals include Barkskin and Shaken, which will not wear off here.')
})

test.each([
  ['absent', {}],
  ['blank', { ...armourClasses(null, '', null), sr: { total: null }, arcaneSpellFailure: '' }],
  ['never worked out', armourClasses(0, 0, 0)],
])('a figure that is %s stays unknown', async (_, attributes) => {
  const { sheet, notes } = await read(actor('system', { attributes }))
  for (const field of [
    'str',
    'dex',
    'ac',
    'touch',
    'flatFooted',
    'reflex',
    'will',
    'sr',
    'failure',
    'defences',
  ])
    expect(sheet).not.toHaveProperty(field)
  expect(notes).toContain('Nessa: The file gives no total for AC.')
})

test.each([
  ['Elf, High', 'elf'],
  ['Half-Elf', 'elf'],
  ['Gnome, Rock', undefined],
])('the race %s brings its defence', async (race, defences) => {
  const { sheet } = await read(actor('data', { held: [...ITEMS, ['race', race, {}]] }))
  expect(sheet.defences).toBe(defences)
})

test('defences arrive in words that count', async () => {
  const more = {
    energyResistance: [{ uid: 'energy-electric', value: 5 }],
    combinedResistances: [
      { uid: 'energy-electric', value: 10 },
      { uid: 'energy-acid', value: 0 },
      { uid: 'energy-fire', value: 0, immunity: true },
      { uid: 'energy-cold', value: 0, vulnerable: true },
    ],
    combinedDR: {
      any: 0,
      types: [
        { uid: 'good', value: 5, or: true },
        { uid: 'coldiron', value: 5, or: true },
        { uid: 'magic', value: 0 },
      ],
    },
    traits: {
      ci: { value: ['paralyze'], custom: 'poison; sleep' },
      eres: 'sonic 5',
      dr: '',
      fastHealing: 2,
      regen: 0,
    },
  }
  const { sheet } = await read(actor('system', { more, held: [...ITEMS, ['feat', 'Evasion', {}]] }))
  expect(readDefences('Humanoid', sheet.defences)).toEqual({
    resist: { electricity: 10, sonic: 5 },
    immune: new Set(['fire', 'paralysis', 'poison', 'sleep']),
    vulnerable: new Set(['cold']),
    reduction: '5/good or cold iron',
    fastHealing: 2,
    evasion: 'plain',
  })
})

test('Spell Focus needs its school', async () => {
  const feats = [
    'Spell Focus (Evocation)',
    'Greater Spell Focus (Evocation)',
    'Combat Casting',
    'Spell Penetration',
  ]
  const held = [...feats, 'Spell Focus (No Spell School Selected)'].map((name) => ['feat', name, {}])
  const { sheet, notes } = await read(actor('system', { held: [ITEMS[0], ...held] }))
  expect(sheet.feats).toEqual(feats)
  expect(notes).toContain('Nessa: Spell Focus names no school of magic, so it was left out.')
})

test.each([
  [0, { Cleric: 5, Wizard: 2 }, true],
  [2, { Cleric: 3, Wizard: 4 }, false],
])(
  'a loremaster advances the book with prestige levels, or else the highest class (%#)',
  async (bonusPrestigeCl, expected, isAssumed) => {
    const spellbooks = {
      primary: { class: 'cleric', bonusPrestigeCl: 0 },
      secondary: { class: 'wizard', bonusPrestigeCl },
    }
    const held = [...ITEMS, ['class', 'Loremaster', { levels: 2, classType: 'prestige' }]]
    const { game, notes } = await read(actor('system', { attributes: { spells: { spellbooks } }, held }))
    expect(casterLevels(game)).toEqual(expected)
    expect(notes.includes('Nessa: Loremaster was taken to advance the highest class that it can.')).toBe(
      isAssumed,
    )
  },
)

test('ranks bought level by level in an older file are halved already', async () => {
  const { sheet } = await read(actor('data', { more: { details: { levelUpProgression: true } } }))
  expect(sheet.ranks[0]).toEqual({ skill: 'Spellcraft', ranks: 5 })
})

test('an item that cannot be placed is listed', async () => {
  const held = [...ITEMS, ['clas', 'Rogue', { levels: 2 }], [null, 'Web', {}], ['class', 'Bard', {}]]
  const notes = (await read(actor('system', { held }))).notes.join('\n')
  expect(notes).toContain('not known: Rogue (clas) and Web (no type).')
  expect(notes).toContain('gives no levels: Bard.')
})

test.each([30, 21])(
  'an actor with %i hit points keeps the wounds of play when imported again',
  async (value) => {
    const file = actor('system', { hp: { value, max: 30 } })
    const { game } = await read(file)
    expect(inForce(game).hp).toBe(value)
    game.do({ type: 'editCharacter', who: onlyCharacter(game).id, sheet: { hp: 9 } })
    game.do(await readSources([file]))
    expect(inForce(game).hp).toBe(9)
  },
)

test('armour is listed as worn, and the totals stay as they were', async () => {
  const shirt = { equipped: true, equipmentType: 'armor', armor: { value: 4, enh: 1 }, spellFailure: 20 }
  const held = [
    ...ITEMS,
    ['equipment', '+1 Chain Shirt', shirt],
    ['feat', 'Skill Focus (Knowledge (Religion))', {}],
  ]
  const { game, sheet } = await read(actor('system', { attributes: armourClasses(17, 12, 15), held }))
  expect(sheet).toMatchObject({ ac: 12, worn: ['Chain Shirt +1 +5 armor ac +20 failure'], castingBonus: 3 })
  expect(inForce(game)).toMatchObject({ ac: 17, touch: 12, flatFooted: 15 })
})
