import { parseWhole, parseYesNo } from '../../base/cells'
import type { Refusal } from '../../base/refusal'
import { capitalised } from '../../base/words'
import type { Sheet } from '../../engine/sheets/sheet'
import { column, listColumn, numberColumn, textColumn, type Column } from '../../kernel/column'
import type { MagicSystems } from '../../kernel/system'
import { pointsWords, type ByAbility } from '../creatures/abilities'
import type { knownFigures } from '../creatures/model'
import { makeClasses, parseActivity, parseClasses, parsePercent, parsePoints } from './cells'

const SCORE = { changesBy: 'either sign', assumable: true } as const

const COMMON_COLUMNS: Column[] = [
  textColumn('name', ['Name', 'Character', 'Character name', 'PC', 'PC name', 'Char', 'Hero']),
  textColumn('player', ['Player', 'Player name', 'Played by']),
  column('classes', ['Class', 'Classes', 'Class and level'], { parse: parseClasses, make: makeClasses }),
  numberColumn('level', ['Level', 'Lvl', 'Lv', 'Character level'], {
    changesBy: 'either sign',
    obvious: true,
  }),
  numberColumn('int', ['Int', 'Intelligence'], SCORE),
  numberColumn('wis', ['Wis', 'Wisdom'], SCORE),
  numberColumn('cha', ['Cha', 'Charisma', 'Chr'], SCORE),
  numberColumn('con', ['Con', 'Constitution'], SCORE),
  numberColumn('fortitude', ['Fortitude', 'Fort', 'Fort save', 'Fortitude save'], {
    assumable: true,
    total: { least: -Infinity },
  }),
  numberColumn('initiative', ['Initiative', 'Init', 'Init mod', 'Initiative modifier', 'Initiative bonus']),
  numberColumn('hp', ['HP', 'Hit points', 'Current HP', 'HP current'], { changesBy: 'plus', obvious: true }),
  numberColumn('maxHp', ['Max HP', 'HP max', 'Maximum HP', 'Max hit points', 'Total HP'], {
    changesBy: 'either sign',
    assumable: true,
    total: { least: 1 },
    maximumOf: 'hp',
  }),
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

const known = (field: keyof typeof knownFigures.shape, own: Column): Column => ({
  ...own,
  needed: (sheet) => sheet[field] !== undefined,
})

/** "16 (+3)" and "18 (touch 12)" are 16 and 18. A second bare number could be either, so it is refused. */
const parseFigure = (text: string): number | Refusal =>
  parseWhole(text.replace(/(?<=\d) ?\((?:[+−-]\d+|[^()]*\p{L}[^()]*)\)$/u, ''))

const figureColumn = (
  field: 'str' | 'dex' | 'ac' | 'touch' | 'flatFooted' | 'reflex' | 'will' | 'sr',
  ...headers: string[]
): Column =>
  known(
    field,
    numberColumn(
      field,
      headers,
      field === 'reflex' || field === 'will' ? {} : { changesBy: 'either sign' },
      parseFigure,
    ),
  )

const AS_TYPED = { parse: (text: string) => text, make: String }
const POINTS = { parse: parsePoints, make: (points: ByAbility) => pointsWords(points).join('; ') }
const RUNNING = { changesBy: 'either sign', emptiesToZero: true, obvious: true } as const

const LAST_COLUMNS: Column[] = [
  figureColumn('str', 'Str', 'Strength'),
  figureColumn('dex', 'Dex', 'Dexterity'),
  figureColumn('ac', 'AC', 'Armor class', 'Armour class'),
  figureColumn('touch', 'Touch', 'Touch AC'),
  figureColumn('flatFooted', 'Flat-footed', 'Flat-footed AC', 'Flat', 'FF'),
  figureColumn('reflex', 'Reflex', 'Ref', 'Reflex save', 'Ref save'),
  figureColumn('will', 'Will', 'Will save'),
  figureColumn('sr', 'SR', 'Spell resistance'),
  known(
    'failure',
    numberColumn('failure', ['Spell failure', 'Arcane spell failure', 'ASF'], {}, parsePercent),
  ),
  known('defences', column('defences', ['Defences', 'Defenses'], AS_TYPED)),
  ifAnyHas(listColumn('worn', ['Worn', 'Worn items'])),
  ifAnyHas(numberColumn('tempHp', ['Temp HP', 'Temporary HP', 'Temporary hit points'], RUNNING)),
  ifAnyHas(numberColumn('nonlethal', ['Nonlethal', 'Nonlethal damage', 'Subdual'], RUNNING)),
  ifAnyHas(column('abilityDamage', ['Ability damage'], POINTS)),
  ifAnyHas(column('drain', ['Drain', 'Ability drain'], POINTS)),
  ifAnyHas(numberColumn('negativeLevels', ['Negative levels'], RUNNING)),
  known('notes', column('notes', ['Notes', 'Note'], AS_TYPED)),
  column(
    'inParty',
    ['In party'],
    { parse: parseYesNo, make: (inParty) => (inParty ? 'yes' : 'no') },
    { needed: ({ inParty }) => !inParty },
  ),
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
