import { describe, expect, test } from 'vitest'
import { read, refusal, source } from './testing/sources'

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

function actor(layout, { con = { value: 12, total: 14 }, hp = { value: 21, max: 30 } } = {}) {
  const values = {
    abilities: { int: { total: 15 }, wis: { total: 16 }, cha: { total: 9 }, con },
    attributes: { hp, init: { total: -1 }, savingThrows: { fort: { total: 5 } } },
    skills: {
      spl: { rank: 5, cs: false },
      kre: { rank: 6, cs: true },
      sur: { rank: null },
      prf: { rank: 0, subSkills: { prf1: { rank: 2, cs: true } } },
      coc: { rank: 4, mod: 6 },
    },
  }
  const items = ITEMS.map(([type, name, held]) => ({ type, name, [layout]: held }))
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
        hp: 21,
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
