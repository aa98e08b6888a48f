import { expect, test } from 'vitest'
import { inForce } from './testing/actors'
import { casterLevels, read, refusal, source } from './testing/sources'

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
  ['a halfling', { race: 'Halfling (Lightfoot)' }, { fortitude: 4 }, 'Str −2 and Dex +2 applied'],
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
    '3.5 rules',
  ],
])('totals are worked out for %s', async (_, build, totals, note) => {
  const { sheet, notes } = await read(pcg(build))
  expect(sheet).toMatchObject(totals)
  expect(notes.join('\n')).toContain(note)
})

const levels = (count) => Array(count).fill(4)

// Dex 13, Con 14, Wis 11 and Cha 14 give +1, +2, +0 and +2.
test.each([
  ['a wizard 3', {}, [3, 2, 3]],
  ['a halfling', { race: 'Halfling' }, [4, 4, 4]],
  ['the feats', { lines: [feat('Lightning Reflexes'), feat('Iron Will')] }, [3, 4, 5]],
  ['a monk 4 / bard 1', { classes: { Monk: levels(4), Bard: levels(1) } }, [6, 7, 6]],
  ['a paladin 4', { classes: { Paladin: levels(4) } }, [8, 4, 3]],
  ['a Pathfinder paladin 4', { mode: 'Pathfinder', classes: { Paladin: levels(4) } }, [8, 4, 6]],
  ['a ranger 2', { classes: { Ranger: levels(2) } }, [5, 4, 0]],
  ['a 3.0 ranger 2', { mode: '3e', classes: { Ranger: levels(2) } }, [5, 1, 0]],
  ['an eldritch knight', { classes: { Wizard: levels(5), 'Eldritch Knight': levels(2) } }, [6, 2, 4]],
  [
    'a Pathfinder one',
    { mode: 'Pathfinder', classes: { Wizard: levels(5), 'Eldritch Knight': levels(2) } },
    [4, 3, 5],
  ],
  ['an unknown class', { classes: { Wizard: levels(3), Witch: levels(3) } }, [4, undefined, undefined]],
])('Fortitude, Reflex and Will of %s', async (_, build, saves) => {
  const { sheet } = await read(pcg(build))
  expect([sheet.fortitude, sheet.reflex, sheet.will]).toEqual(saves)
})

test.each([
  [{ race: 'Half-Orc' }, [10, 13, undefined]],
  [{ race: 'Gnome' }, [6, 13, undefined]],
  [{ race: 'Elf' }, [8, 15, 'elf']],
  [{ race: 'Half-Elf' }, [8, 13, 'elf']],
  [{ mode: 'Pathfinder', race: 'Half-Orc' }, [8, 13, undefined]],
  [{ mode: 'Pathfinder', lines: ['ABILITY:Ability Bonus|KEY:+2 Strength'] }, [10, 13, undefined]],
])('Str, Dex and defences follow the race: %j', async (build, figures) => {
  const { sheet } = await read(pcg(build))
  expect([sheet.str, sheet.dex, sheet.defences]).toEqual(figures)
})

test('what the file does not give stays unknown', async () => {
  const text = pcg({ race: 'Half-Orc' }).bytes.toString().replace('STAT:STR|SCORE:8', '')
  const { sheet } = await read(source(text, 'ash.pcg'))
  for (const field of ['str', 'sr', 'worn', 'castingBonus']) expect(sheet).not.toHaveProperty(field)
})

test('Spell Focus is a feat for each school', async () => {
  const lines = [
    feat('Spell Focus', '|APPLIEDTO:Evocation,Illusion'),
    feat('Greater Spell Focus', '|APPLIEDTO:Evocation'),
    feat('Combat Casting'),
    feat('Spell Penetration', '|APPLIEDTO:'),
    feat('Weapon Focus', '|APPLIEDTO:Dagger'),
    'FEAT:Spell Focus|APPLIEDTO:Necromancy',
    'FEAT:Greater Spell Focus',
  ]
  const { sheet, notes } = await read(pcg({ lines }))
  expect(sheet.feats).toEqual([
    'Spell Focus (Necromancy)',
    'Spell Focus (Evocation)',
    'Spell Focus (Illusion)',
    'Greater Spell Focus (Evocation)',
    'Combat Casting',
    'Spell Penetration',
  ])
  expect(notes).toContain('Ash & Ember|II: Greater Spell Focus names no school of magic, so it was left out.')
})

test.each([
  [{ Wizard: levels(5), 'Eldritch Knight': levels(3) }, { Wizard: 7 }],
  [
    { Cleric: levels(3), Wizard: levels(4), 'Mystic Theurge': levels(2) },
    { Cleric: 5, Wizard: 6 },
  ],
  [
    { Cleric: levels(3), Wizard: levels(7), Loremaster: levels(1) },
    { Cleric: 3, Wizard: 8 },
  ],
])('a prestige class advances the caster (%#)', async (classes, expected) => {
  expect(casterLevels((await read(pcg({ classes }))).game)).toEqual(expected)
})

test('a prestige class advances the class that the player chose', async () => {
  const classes = { Cleric: levels(3), Wizard: levels(7) }
  const lines = [
    'CLASS:Loremaster|LEVEL:1',
    'CLASSABILITIESLEVEL:Loremaster=1|HITPOINTS:2|ADD:[SPELLCASTER:ANY|CHOICE:Cleric]',
  ]
  expect(casterLevels((await read(pcg({ classes, lines }))).game)).toEqual({ Cleric: 4, Wizard: 7 })
})

test.each([
  [pcg({ con: 'lots' }), 'ash.txt, line 6: SCORE is not a number.'],
  [pcg({ con: 900 }), 'ash.txt, Con: Con must be a whole number from 1 to 100, not 900.'],
  [pcg({ mode: '5e' }), expect.stringContaining('is a PCGen character for 5e, and only')],
  [pcg({ classes: {} }), 'ash.txt has no class levels. It may be cut off.'],
  [source('PCGVERSION:2.0\n', 'ash.txt'), 'ash.txt has no Dex score. It may be cut off.'],
])('a faulty file is refused (%#)', async (file, message) => {
  expect(await refusal(file)).toEqual(message)
})

test.each([
  ['Bonus Hit Point|APPLIEDTO:', 15],
  ['Favored Class Bonus ~ Hit Point|APPLIEDTO:,,', 17],
  ['Bonus Skill Point|APPLIEDTO:,', 14],
])('the favoured class bonus %s', async (key, maxHp) => {
  const lines = [`ABILITY:Favored Class Bonus|CATEGORY:Special Ability|KEY:${key}`]
  expect((await read(pcg({ mode: 'Pathfinder', lines }))).sheet.maxHp).toBe(maxHp)
})

test.each([
  ['Human', 34, [8, 14, 16]],
  ['Human', 35, [7, 13, 17]],
  ['Human', 53, [5, 11, 18]],
  ['Human', 72, [2, 8, 19]],
  ['Elf', 143, [8, 12, 16]],
  ['Gnome', 200, [1, 10, 19]],
])('Str, Con and Int of a %s aged %i, with increases by level counted once', async (race, age, scores) => {
  const lines = [`AGE:${age}`, 'AGESET:1:1:0:0', 'CLASSABILITIESLEVEL:Wizard=4|PRESTAT:INT=1']
  const { sheet } = await read(pcg({ race, lines }))
  expect([sheet.str, sheet.con, sheet.int]).toEqual(scores)
})

const focus = (chosen) => feat('Skill Focus', `|APPLIEDTO:${chosen}`)

test.each([
  [{ lines: [focus('Hide,Spellcraft')] }, 3],
  [{ mode: '3e', lines: [focus('Spellcraft')] }, 2],
  [{ lines: [focus('Spellcraft'), feat('Magical Aptitude')] }, 5],
  [{ lines: [focus('Knowledge (Religion)')] }, undefined],
  [{ classes: { Cleric: [8] }, lines: [focus('Knowledge (Religion)')] }, 3],
  [{ classes: { Bard: [6] }, lines: [focus('Perform (Sing)')] }, 3],
  [{ mode: 'Pathfinder', lines: [skill('Spellcraft', 3)] }, 3],
  [{ mode: 'Pathfinder', lines: [skill('Spellcraft', 10), focus('Spellcraft')] }, 9],
])('the casting bonus of %j', async (build, bonus) => {
  expect((await read(pcg(build))).sheet.castingBonus).toBe(bonus)
})

test('a second casting skill that the one bonus gets wrong is named', async () => {
  const { notes } = await read(
    pcg({ classes: { Wizard: levels(3), Cleric: [8] }, lines: [focus('Spellcraft')] }),
  )
  expect(notes.join()).toContain('Knowledge: religion should have +0')
})

test.each(['Loremaster', 'Keeper of the Gate'])(
  '%s advances what an older file prompted for',
  async (name) => {
    const lines = [
      `CLASS:${name}|LEVEL:1`,
      `CLASSABILITIESLEVEL:${name}=1|HITPOINTS:2|DATA:[PROMPT:SPELLCASTER(ANY)|CHOICE:Cleric]`,
    ]
    const { game } = await read(pcg({ classes: { Cleric: levels(3), Wizard: levels(7) }, lines }))
    expect(casterLevels(game)).toEqual({ Cleric: 4, Wizard: 7 })
  },
)

const equipped = (...items) =>
  items.flatMap(([place, name, more = '|COST:4000'], at) => [
    `EQUIPNAME:${name}${more}`,
    `EQUIPSET:${place}|ID:0.1.${at + 1}|VALUE:${name}`,
  ])

test('what is worn counts once, and what is carried does not', async () => {
  const lines = [
    ...equipped(
      ['Armor', 'Old Faithful', '|CUSTOMIZATION:[BASEITEM:Chain Shirt|DATA:EQMOD=MITHRAL.PLUS2A]'],
      ['Shield', '+1 Shield (Heavy/Metal)'],
      ['Head', 'Headband of Intellect +2'],
      ['Fingers', 'Ring (Protection +1)'],
      ['Shoulders', 'Cloak of Resistance +2'],
      ['Carried', 'Amulet of Health +2'],
      ['Foot', 'Boots of Speed'],
      ['Equipped', 'Backpack', '|COST:2'],
    ),
    'EQUIPSET:Backpack|ID:0.1.8.1|VALUE:Gloves of Dexterity +2',
    'EQUIPSET:Hands|ID:0.2.1|VALUE:Gloves of Dexterity +2',
  ]
  const { game, sheet, notes } = await read(pcg({ lines }))
  expect(sheet).toMatchObject({ int: 16, ac: 11, failure: 0 })
  expect(sheet.worn.slice(0, 2)).toEqual([
    'Old Faithful +6 armor ac +10 failure',
    'Shield (Heavy/Metal) +1 +3 shield ac +15 failure',
  ])
  expect(inForce(game)).toMatchObject({
    int: 18,
    con: 14,
    dex: 13,
    ac: 21,
    touch: 12,
    flatFooted: 20,
    will: 5,
  })
  expect(notes).toContain('Ash & Ember|II: Not counted, so check the figures: Boots of Speed.')
})

test.each([
  ['a halfling', { race: 'Halfling' }, [13, 13, 11]],
  ['an elf in full plate', { race: 'Elf', lines: equipped(['Armor', 'Full Plate']) }, [19, 11, 18]],
  [
    'Pathfinder plate and Dodge',
    { mode: 'Pathfinder', lines: [feat('Dodge'), ...equipped(['Armor', 'Full Plate'])] },
    [21, 12, 19],
  ],
  ['a monk 5', { classes: { Monk: levels(5) } }, [12, 12, 11]],
  ['unknown armour', { lines: equipped(['Armor', 'Bone Lamellar']) }, [undefined, undefined, undefined]],
])('the three ACs of %s', async (_, build, expected) => {
  const { ac, touch, flatFooted } = inForce((await read(pcg(build))).game)
  expect([ac, touch, flatFooted]).toEqual(expected)
})

test('what may bear on a figure is named, and nothing else', async () => {
  const lines = [
    'TEMPLATESAPPLIED:[NAME:Half-Celestial]',
    'TEMPLATESAPPLIED:[NAME:Human]',
    feat('Luck of Heroes', '|DESC:You gain +1 on all saving throws.'),
    feat('Iron Will', '|DESC:You gain +2 on Will saves.'),
    feat('Cleave', '|DESC:You strike again.'),
    'DOMAIN:Chaos|DOMAINGRANTS:Some spells gain a caster level.',
    'FOLLOWER:Warts|TYPE:Familiar|RACE:TOAD',
  ]
  expect((await read(pcg({ lines }))).notes[0]).toMatch(
    /figures: the template Half-Celestial, Luck of Heroes, the power of the Chaos domain,? and the familiar\.$/,
  )
})
