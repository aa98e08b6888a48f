import { expect, test } from 'vitest'
import { read, refusal, source } from './testing/sources'

function pcg({ mode = '35e', race = 'Human', classes = { Wizard: [4, 3, 1] }, con = 14, lines = [] }) {
  const scores = { STR: 8, DEX: 13, CON: con, INT: 16, WIS: 11, CHA: 14 }
  const text = [
    'PCGVERSION:2.0',
    `GAMEMODE:${mode}`,
    'CHARACTERNAME:Ash &amp; Ember&pipe;II',
    ...Object.entries(scores).map(([stat, score]) => `STAT:${stat}|SCORE:${score}`),
    `RACE:${race}`,
    ...Object.entries(classes).flatMap(([name, dice]) => [
      `CLASS:${name}|LEVEL:${dice.length}`,
      ...dice.map((die, at) => `CLASSABILITIESLEVEL:${name}=${at + 1}|HITPOINTS:${die}`),
    ]),
    ...lines,
  ].join('\r\n')
  return source(text, 'ash.txt')
}

const feat = (name, more = '') => `ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:${name}${more}`
const skill = (name, ...ranks) => `SKILL:${name}|${ranks.map((one) => `CLASSBOUGHT:[RANKS:${one}]`).join('')}`

test('a wizard is read, whatever the file is called', async () => {
  const { sheet } = await read(
    pcg({
      lines: [
        skill('Concentration', '5.0'),
        feat('Extend Spell'),
        feat('Twin Spell', '|TYPE:Metamagic.Wizard'),
        feat('Dodge'),
        'FEAT:Store Mana|TYPE:General',
        'DEITY:Someone|DEITYDOMAINS:[DOMAIN:War|DOMAIN:Fire]',
        'DOMAIN:Fire|SOURCE:[TYPE:PCClass]',
        'SPELLNAME:Web|BOOK:Known Spells',
        'SPELLNAME:Web|BOOK:Travelling',
        'SPELLNAME:Daze|BOOK:Innate',
      ],
    }),
  )
  expect(sheet).toMatchObject({
    name: 'Ash & Ember|II',
    classes: [{ name: 'Wizard', level: 3 }],
    ...{ int: 16, wis: 11, cha: 14, con: 14, concentration: 7, fortitude: 3, initiative: 1, maxHp: 14 },
    feats: ['Store Mana', 'Extend Spell', 'Twin Spell'],
    domains: ['Fire'],
    spells: ['Web'],
  })
})

test('ranks are added over classes, and the best kind of Perform counts', async () => {
  const lines = [
    skill('Spellcraft', '4.0', '1.5'),
    skill('Knowledge (Religion)', '2.0'),
    skill('Knowledge (Arcana)', '6.0'),
    skill('Survival', '1.0'),
    skill('Perform (Sing)', '3.0'),
    skill('Perform (Dance)', '1.0'),
  ]
  const { sheet, notes } = await read(pcg({ lines }))
  expect(sheet.ranks.map(({ ranks }) => ranks)).toEqual([5, 2, 1, 3])
  expect(notes).toContain('Ash & Ember|II: 5.5 ranks of Spellcraft count as 5.')
})

test.each([
  ['an elf', { race: 'Elf' }, { con: 12, initiative: 2, maxHp: 11 }, 'Dex +2 and Con −2 applied'],
  ['a halfling', { race: 'Halfling (Lightfoot)' }, { fortitude: 4 }, 'Dex +2 applied'],
  ['an unknown race', { race: 'Elf (Moon)' }, { con: 14 }, '“Elf (Moon)” is not known'],
  ['an unknown class', { classes: { Witch: [6, 6, 6] } }, { fortitude: 3 }, 'assumed for Witch'],
  ['two classes', { classes: { Cleric: [8], Fighter: [5, 5] } }, { fortitude: 7, maxHp: 24 }, '3.5 rules'],
  ['a frail caster', { con: 6 }, { maxHp: 4 }, '3.5 rules'],
  ['a new paladin in 3.5', { classes: { Paladin: [10] } }, { fortitude: 4 }, '3.5 rules'],
  ['a new paladin in 3.0', { mode: '3e', classes: { Paladin: [10] } }, { fortitude: 6 }, '3.0 rules'],
  [
    'a Pathfinder human',
    { mode: 'Pathfinder_RPG', lines: ['ABILITY:Ability Bonus|CATEGORY:Special Ability|KEY:+2 Intelligence'] },
    { int: 18, concentration: 2 },
    'no Concentration skill',
  ],
  [
    'feats that change totals',
    {
      lines: [
        feat('Great Fortitude'),
        feat('Improved Initiative'),
        feat('Toughness', '|APPLIEDTO:,'),
        feat('Skill Focus', '|APPLIEDTO:Hide,Concentration'),
      ],
    },
    { fortitude: 5, initiative: 5, maxHp: 20, concentration: 5 },
    'without magic items',
  ],
])('totals are worked out for %s', async (_, build, totals, note) => {
  const { sheet, notes } = await read(pcg(build))
  expect(sheet).toMatchObject(totals)
  expect(notes.join('\n')).toContain(note)
})

test.each([
  [pcg({ con: 'lots' }), 'ash.txt, line 6: SCORE is not a number.'],
  [pcg({ con: 900 }), 'ash.txt, Con: Con must be a whole number from 1 to 100, not 900.'],
  [pcg({ classes: {} }), 'ash.txt has no class levels. It may be cut off.'],
  [source('PCGVERSION:2.0\n', 'ash.txt'), 'ash.txt has no Dex score. It may be cut off.'],
])('a faulty file is refused (%#)', async (file, message) => {
  expect(await refusal(file)).toBe(message)
})
