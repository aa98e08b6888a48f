import { parseYesNo } from '../../base/cells'
import { capitalised } from '../../base/words'
import type { Sheet } from '../../engine/sheets/sheet'
import { column, listColumn, numberColumn, textColumn, type Column } from '../../kernel/column'
import { readGauge } from '../../kernel/figure-cells'
import type { MagicSystems } from '../../kernel/system'
import { pointsWords, type ABILITIES, type ByAbility } from '../creatures/abilities'
import type { knownFigures } from '../creatures/model'
import { makeClasses, parseActivity, parseClasses, parsePercent, parsePoints } from './cells'
import { makeEffects, parseEffects } from './effect-cells'
import { readArmourClass, readLevels, readScore } from './figure-cells'

const scoreColumn = (field: (typeof ABILITIES)[number], headers: string[], assumable?: true): Column =>
  numberColumn(field, [...headers, ...headers.map((one) => `${one} score`)], {
    changesBy: 'either sign',
    assumable,
    read: readScore(field),
  })

const COMMON_COLUMNS: Column[] = [
  textColumn('name', [
    'Name',
    'Character',
    'Character name',
    'PC',
    'PC name',
    'Char',
    'Char name',
    'Hero',
    'Party member',
    'Party member name',
    'Member',
    'Adventurer',
    'Player character',
  ]),
  textColumn('player', ['Player', 'Player name', 'Played by']),
  column(
    'classes',
    [
      'Class',
      'Classes',
      'Class and level',
      'Class/level',
      'Class/lvl',
      'Classes/levels',
      'Classes and levels',
      'Character class',
      'Race/class',
      'Race and class',
    ],
    { parse: parseClasses, make: makeClasses },
  ),
  numberColumn('level', ['Level', 'Lvl', 'Lv', 'Character level', 'Levels', 'Class level', 'Total level'], {
    read: readLevels,
    changesBy: 'either sign',
    obvious: true,
  }),
  scoreColumn('int', ['Int', 'Intelligence'], true),
  scoreColumn('wis', ['Wis', 'Wisdom'], true),
  scoreColumn('cha', ['Cha', 'Charisma', 'Chr'], true),
  scoreColumn('con', ['Con', 'Constitution'], true),
  numberColumn('fortitude', ['Fortitude', 'Fort', 'Fort save', 'Fortitude save'], {
    assumable: true,
    total: { least: -Infinity },
  }),
  numberColumn('initiative', [
    'Initiative',
    'Init',
    'Init mod',
    'Initiative modifier',
    'Initiative bonus',
    'Init bonus',
  ]),
  numberColumn(
    'hp',
    [
      'HP',
      'Hit points',
      'Current HP',
      'HP current',
      'Current hit points',
      'Hit points current',
      'Cur HP',
      'HP left',
      'HP now',
      'HPs',
      'HP current/max',
      'HP cur/max',
    ],
    { read: readGauge('hp', 'maxHp'), changesBy: 'plus', obvious: true },
  ),
  numberColumn(
    'maxHp',
    [
      'Max HP',
      'HP max',
      'Maximum HP',
      'Max hit points',
      'Total HP',
      'HP total',
      'Hit points max',
      'Maximum hit points',
      'Hit point maximum',
      'Total hit points',
    ],
    {
      changesBy: 'either sign',
      assumable: true,
      total: { least: 1 },
      maximumOf: 'hp',
    },
  ),
  numberColumn('conDamage', ['Con damage', 'Constitution damage', 'Con dmg'], {
    changesBy: 'either sign',
    emptiesToZero: true,
  }),
  column('activity', ['Activity'], { parse: parseActivity, make: capitalised }, { obvious: true }),
  listColumn('spells', ['Spells', 'Spellbook', 'Spells known', 'Known spells']),
]

/** It is exported only if someone has it. */
const ifAnyHas = (own: Column): Column => ({
  ...own,
  needed: (sheet) => !['', '0'].includes(own.make(sheet)),
})

const YES_OR_NO = { parse: parseYesNo, make: (yes: boolean) => (yes ? 'yes' : 'no') }

const known = (field: keyof typeof knownFigures.shape, own: Column): Column => ({
  ...own,
  needed: (sheet) => sheet[field] !== undefined,
})

const figureColumn = (field: 'ac' | 'touch' | 'flatFooted' | 'sr', ...headers: string[]): Column =>
  known(field, numberColumn(field, headers, { changesBy: 'either sign' }))

const AS_TYPED = { parse: (text: string) => text, make: String }
const POINTS = { parse: parsePoints, make: (points: ByAbility) => pointsWords(points).join('; ') }
const RUNNING = { changesBy: 'either sign', emptiesToZero: true, obvious: true } as const

const LAST_COLUMNS: Column[] = [
  known('str', scoreColumn('str', ['Str', 'Strength'])),
  known('dex', scoreColumn('dex', ['Dex', 'Dexterity'])),
  {
    ...figureColumn(
      'ac',
      'AC',
      'Armor class',
      'Armour class',
      'AC/Touch/FF',
      'AC/Touch/Flat',
      'AC/Touch/Flat-footed',
      'AC/T/FF',
    ),
    read: readArmourClass,
  },
  figureColumn('touch', 'Touch', 'Touch AC', 'AC touch'),
  figureColumn(
    'flatFooted',
    'Flat-footed',
    'Flat-footed AC',
    'Flat',
    'FF',
    'Flat AC',
    'FF AC',
    'AC flat-footed',
    'AC flat',
  ),
  known('reflex', numberColumn('reflex', ['Reflex', 'Ref', 'Reflex save', 'Ref save'])),
  known('will', numberColumn('will', ['Will', 'Will save'])),
  figureColumn('sr', 'SR', 'Spell resistance'),
  known(
    'failure',
    numberColumn(
      'failure',
      ['Spell failure', 'Arcane spell failure', 'ASF', 'Arcane failure', 'Spell failure chance'],
      {},
      parsePercent,
    ),
  ),
  known('defences', column('defences', ['Defences', 'Defenses'], AS_TYPED)),
  // Not Gear or Equipped: what players list there is in their totals already, or is not worn at all.
  ifAnyHas(listColumn('worn', ['Worn'])),
  ifAnyHas(numberColumn('tempHp', ['Temp HP', 'Temporary HP', 'Temporary hit points'], RUNNING)),
  ifAnyHas(numberColumn('nonlethal', ['Nonlethal', 'Nonlethal damage', 'Subdual'], RUNNING)),
  ifAnyHas(column('abilityDamage', ['Ability damage'], POINTS)),
  ifAnyHas(column('drain', ['Drain', 'Ability drain'], POINTS)),
  ifAnyHas(numberColumn('negativeLevels', ['Negative levels'], RUNNING)),
  ifAnyHas(column('effects', ['Effects', 'Running effects'], { parse: parseEffects, make: makeEffects })),
  known('notes', column('notes', ['Notes', 'Note'], AS_TYPED)),
  column('inParty', ['In party'], YES_OR_NO, { needed: ({ inParty }) => !inParty }),
  column('away', ['Away'], YES_OR_NO, { obvious: true, needed: ({ away }) => away === true }),
]

/** Every column, in the order of the CSV. */
export function columnsOf(systems: MagicSystems): Column[] {
  const columns = [...COMMON_COLUMNS]
  for (const { sheets } of Object.values(systems)) {
    let place = columns.length
    for (const own of sheets.columns) {
      if (own.after) place = columns.findIndex(({ field }) => field === own.after) + 1
      columns.splice(place++, 0, own)
    }
  }
  return [...columns, ...LAST_COLUMNS]
}

export interface SheetChange {
  header: string
  from: string
  to: string
}

export function changesBetween(columns: readonly Column[], before: Sheet, after: Sheet): SheetChange[] {
  const all = columns.map(({ header, make }) => ({ header, from: make(before), to: make(after) }))
  return all.filter(({ from, to }) => from !== to)
}
