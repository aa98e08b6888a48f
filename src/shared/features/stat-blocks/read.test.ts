import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { allMonsters } from '../../world/bestiary/bestiary'
import { readAttacks } from '../../world/creatures/attack-lines'
import { readDefences } from '../../world/creatures/defences'
import { weaponFirst } from './attacks'
import { doubtsAbout } from './prose'
import { readStatBlocks } from './read'
import { asTyped, fromTyped } from './typed'

const ROWS = [
  ['Hit Dice', '6d8+36 (63 hp)'],
  ['Initiative', '–1'],
  ['Speed', '30 ft. (6 squares), swim 20 ft.'],
  ['Armor Class', '16 (–1 size, +7 natural), touch 9, flat-footed 15'],
  ['Base Attack/Grapple', '+4/+14'],
  ['Attack', 'Claw +9 melee (1d6+6/19–20)'],
  ['Full Attack', '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3/×3)'],
  ['Space/Reach', '10 ft./10 ft.'],
  ['Special Attacks', '—'],
  ['Special Qualities', 'Damage reduction 5/silver, spell resistance 14'],
  ['Saves', 'Fort +11, Ref –1, Will +3'],
  ['Abilities', 'Str 23, Dex 8, Con —, Int 6, Wis 9, Cha 6'],
  ['Feats', 'Cleave, Power Attack'],
  ['Challenge Rating', '5'],
]
const table = (between) =>
  ['Mire Hulk', 'Large Monstrous Humanoid (Aquatic)', ...ROWS.map((row) => row.join(between))].join('\n')
const HULK = {
  ...{ name: 'Mire Hulk', kind: 'Large Monstrous Humanoid (Aquatic)', cr: '5', hpDice: '6d8+36', maxHp: 63 },
  ...{ initiative: -1, speed: '30 ft. (6 squares), swim 20 ft.', ac: 16, touch: 9, flatFooted: 15 },
  attack: 'Claw +9 melee (1d6+6/19-20)',
  fullAttack: '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3/x3)',
  defences: 'Damage reduction 5/silver, spell resistance 14',
  ...{ sr: 14, fortitude: 11, reflex: -1, will: 3, str: 23, dex: 8, con: null, int: 6, wis: 9, cha: 6 },
  notes: expect.stringMatching(
    /^Armor Class.*7 natural.*\nBase Attack.*\nSpace.*\nFeats:? Cleave, Power Attack$/,
  ),
}
const GRIK =
  'Grik, male goblin Rog3: CR 3; Small humanoid (goblinoid); HD 3d6+3; hp 14; Init +7; Spd 30 ft.; AC 17, touch 14, ' +
  'flat-footed 14; Atk +6 melee (1d4/19-20, short sword); SA sneak attack +2d6; SQ darkvision 60 ft., evasion; ' +
  'AL NE; SV Fort +2, Ref +6, Will +1; Str 10, Dex 17, Con 12, Int 10, Wis 11, Cha 8. Skills: Hide +13.'
const LATER = `Ash Warden CR 1/2
LE Medium outsider (fire)
Init +2; Senses darkvision 60 ft.; Listen +5
AC 15, touch 12, flat-footed 13
hp 30 (4 HD); fast healing 2; DR 5/magic
Immune poison; Resist cold 10; SR 12
Fort +5, Ref +6, Will +4
Speed 40 ft. (8 squares)
Melee mwk glaive +8/+3 (1d10+4/x3)
Ranged ember +6 touch (1d6 fire)
Base Atk +4; Grp +7
Abilities Str 16, Dex 14, Con 13, Int 10, Wis 10, Cha 12`

const wrapped = (text, width) => text.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n')
const read = (text) => readStatBlocks(text)[0]

describe('the SRD’s table', () => {
  it.each([': ', ':\t', '\t', ':\n', '\r\n\r\n', ':\u00a0 ', ' '])(
    'is read with %j after each label',
    (between) => {
      expect(readStatBlocks(table(between))).toEqual([HULK])
    },
  )

  it.each([12, 18, 25, 33])('is read with its lines wrapped at %i', (width) => {
    expect(read(wrapped(table(': '), width))).toEqual(HULK)
  })

  it.each([
    ['½ d8 (2 hp)', '1d4'],
    ['4d8+11 plus 4d12+20 (75 hp)', '4d8+11+4d12+20'],
  ])('takes %s for %s', (written, dice) => {
    expect(read(`Imp\nHit Dice: ${written}`).hpDice).toBe(dice)
  })

  it.each([': ', '\n'])('takes no special attack for a label, after %j', (between) => {
    const attacks = 'Spell-like abilities, spells'
    expect(read(`Imp\nSpecial Attacks${between}${attacks}`)).toEqual({ name: 'Imp', specialAttacks: attacks })
  })

  it('gives a creature for each column', () => {
    const text =
      '\tFen Pup\tFen Hound\n\tSmall Animal\tLarge Animal\nHit Dice:\t1d8 (4 hp)\t4d8 (18 hp)\nInitiative:\t+1\t+2'
    expect(readStatBlocks(text)).toEqual([
      { name: 'Fen Pup', kind: 'Small Animal', hpDice: '1d8', maxHp: 4, initiative: 1 },
      { name: 'Fen Hound', kind: 'Large Animal', hpDice: '4d8', maxHp: 18, initiative: 2 },
    ])
    expect(readStatBlocks(text.replaceAll('\t', ' ')).message).toContain('several creatures')
  })
})

describe('an adventure’s paragraph', () => {
  it.each([1000, 60, 35, 22])('is read with its lines wrapped at %i', (width) => {
    expect(read(wrapped(GRIK, width))).toEqual({
      ...{
        name: 'Grik',
        cr: '3',
        kind: 'Small humanoid (goblinoid)',
        hpDice: '3d6+3',
        maxHp: 14,
        initiative: 7,
      },
      ...{ speed: '30 ft.', ac: 17, touch: 14, flatFooted: 14, attack: 'Short sword +6 melee (1d4/19-20)' },
      ...{ specialAttacks: 'sneak attack +2d6', defences: 'darkvision 60 ft., evasion' },
      ...{ fortitude: 2, reflex: 6, will: 1, str: 10, dex: 17, con: 12, int: 10, wis: 11, cha: 8 },
      notes: 'male goblin Rog3\nAL NE\nSkills: Hide +13.',
    })
  })

  it.each([
    [
      '+9 melee (1d6+6, 2 claws), +4 melee (1d6 plus poison, bite)',
      '2 claws +9 melee (1d6+6) and bite +4 melee (1d6 plus poison)',
    ],
    [
      '+7/+2 melee (1d8+3/crit 19-20, +1 longsword) or +5 ranged touch (1d6, acid)',
      '+1 longsword +7/+2 melee (1d8+3/19-20) or acid +5 ranged touch (1d6)',
    ],
    ['Bite +3 melee (1d4, plus disease)', 'Bite +3 melee (1d4, plus disease)'],
  ])('words “%s” as the SRD would', (line, reworded) => {
    expect(weaponFirst(line)).toBe(reworded)
  })

  it('leaves a second creature in the notes', () => {
    const both = read(`${GRIK}\n\nSnag: CR 1; hp 5; SQ immune to fire.`)
    expect(both).toMatchObject({ maxHp: 14, defences: 'darkvision 60 ft., evasion' })
    expect(both.notes).toContain('Snag:\nCR 1\nhp 5\nSQ immune to fire.')
  })
})

it('reads the later layout', () => {
  const warden = read(LATER)
  expect(warden).toMatchObject({
    ...{
      name: 'Ash Warden',
      cr: '1/2',
      kind: 'Medium outsider (fire)',
      maxHp: 30,
      hitDice: 4,
      sr: 12,
      will: 4,
      cha: 12,
    },
    fullAttack: 'Mwk glaive +8/+3 melee (1d10+4/x3) or ember +6 ranged touch (1d6 fire)',
  })
  expect(readDefences(warden.kind, warden.defences)).toMatchObject({
    resist: { cold: 10 },
    reduction: '5/magic',
  })
})

describe('the prose under a block', () => {
  const regenerating = (prose) =>
    read(`Hulk\nHit Dice: 6d8\nSpecial Qualities: Regeneration 5, scent\n${prose}`)

  it.each([
    'Regeneration (Ex): Fire and acid deal normal damage to a\nhulk. Cold slows it.',
    'COMBAT\nRegeneration (Ex)\nA hulk takes normal damage from acid, fire and cold iron.',
  ])('says what stops regeneration: %j', (prose) => {
    expect(regenerating(prose).defences).toBe('Regeneration 5 (fire, acid), scent')
    expect(doubtsAbout(regenerating(prose))).toEqual([])
  })

  it.each(['', 'Regeneration (Ex): No attack deals lethal damage to it. Fire amuses it.'])(
    'leaves a warning if it does not: %j',
    (prose) => {
      expect(doubtsAbout(regenerating(prose))).toEqual([expect.stringContaining('damage of every kind')])
    },
  )

  it('gives no figures, though a sentence begins as a label does', () => {
    const hulk = read(`${table(': ')}\nMire (Su): Mud rises. Ranged attacks miss. Immune to fire while sunk.`)
    expect(hulk).toEqual({ ...HULK, notes: expect.stringContaining('Immune to fire while sunk.') })
  })
})

it.each([
  ['SQ low-\nlight vision, regen-\neration 5', { defences: 'low-light vision, regeneration 5' }],
  ['SQ dark\u00ad\nvision', { defences: 'darkvision' }],
  ['*Medium Undead*\n**Hit Dice:** 4d12 (26 hp)', { kind: 'Medium Undead', hpDice: '4d12', maxHp: 26 }],
  ['SV Fort + 3, Will —1; Str 9, Con Ø', { fortitude: 3, will: -1, str: 9, con: null }],
  ['Atk/Full Atk +3 melee (1d4, dagger)', { fullAttack: 'Dagger +3 melee (1d4)' }],
  [
    'Melee bite +8 (1d8), 2 claws +8 each (1d6)',
    { fullAttack: 'Bite +8 melee (1d8), 2 claws +8 melee (1d6)' },
  ],
  ['Speed 30 ft.\nSTATISTICS', { speed: '30 ft.', notes: 'STATISTICS' }],
])('reads %j, as a book or a forum gives it', (text, figures) => {
  expect(read(`CAVE THING\n${text}`)).toEqual({ name: 'Cave Thing', ...figures })
})

it('gives attacks that can be rolled', () => {
  const strikes = (line) => readAttacks(line).flatMap((routine) => routine.strikes)
  expect(strikes(read(GRIK).attack)).toMatchObject([{ bonuses: [6], hits: [{ threat: 19 }] }])
  expect(strikes(read(LATER).fullAttack)).toMatchObject([
    { bonuses: [8, 3], hits: [{ multiplier: 3 }] },
    { bonuses: [6] },
  ])
})

it('reads every entry of the bestiary back from a table', () => {
  const fields = ['name', 'kind', 'hpDice', 'maxHp', 'speed', 'fullAttack', 'defences', 'cr']
  const shown = (entry) => fields.map((field) => String(entry[field] ?? '').toLowerCase()).join('|')
  const misread = allMonsters({ monsters: {} }).flatMap((entry) => {
    const { name, kind, hpDice, maxHp, speed, fullAttack, defences, cr } = entry
    const text = `${name}\nSize/Type:\t${kind}\nHit Dice:\t${hpDice} (${maxHp} hp)\nSpeed:\t${speed || '—'}\nFull Attack:\t${fullAttack || '—'}\nSpecial Qualities:\t${defences || '—'}\nChallenge Rating:\t${cr}`
    return shown(read(text)) === shown(entry) ? [] : [[shown(entry), shown(read(text))]]
  })
  expect(misread).toEqual([])
})

it('keeps a figure that is out of range as a note', () => {
  expect(read('Blob: CR 1; AC 9999')).toEqual({ name: 'Blob', cr: '1', notes: 'AC 9999' })
})

it('refuses more than 10,000 characters', () => {
  expect(readStatBlocks('x'.repeat(10_001)).code).toBe('limit')
})

it('loses no word, wherever it is put', () => {
  const insertion = fc.tuple(fc.nat(), fc.constantFrom(' ', '\n', '; ', ', ', '\n\n', ': ', ' (', ') '))
  const blocks = fc.constantFrom(table(': '), table('\t'), GRIK, LATER)
  fc.assert(
    fc.property(blocks, fc.array(insertion, { minLength: 1, maxLength: 12 }), (block, insertions) => {
      const pieces = block.split(/(?<=\s)/)
      const words = insertions.map(([place, after], index) => {
        pieces.splice(place % (pieces.length + 1), 0, ` zq${index}z${after}`)
        return `zq${index}z`
      })
      const kept = Object.values(read(pieces.join('')))
        .join(' ')
        .toLowerCase()
      expect(words.filter((word) => !kept.includes(word))).toEqual([])
    }),
    { seed: 15, numRuns: 400 },
  )
})

describe('the boxes of the editor', () => {
  it('give back every entry of the bestiary as it was', () => {
    for (const entry of allMonsters({ monsters: {} })) {
      const stated = Object.entries(entry).filter(([, value]) => value !== '')
      expect(fromTyped(asTyped(entry))).toEqual(Object.fromEntries(stated))
    }
  })

  it('name the one that is wrong', () => {
    expect(fromTyped({ name: 'Imp', ac: 'high' }).message).toBe('AC: “high” is not a whole number.')
    expect(fromTyped({ name: 'Imp', hpDice: '9999d8' }).message).toContain('like 6d8+36')
  })
})
