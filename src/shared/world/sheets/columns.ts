import { parseYesNo } from '../../base/cells'
import { capitalised } from '../../base/words'
import type { Sheet } from '../../engine/sheets/sheet'
import { column, listColumn, numberColumn, textColumn, type Column } from '../../kernel/column'
import type { MagicSystems } from '../../kernel/system'
import { makeClasses, parseActivity, parseClasses } from './cells'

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
  numberColumn('conDamage', ['Con damage', 'Constitution damage', 'Con dmg'], { changesBy: 'either sign' }),
  column('activity', ['Activity'], { parse: parseActivity, make: capitalised }, { obvious: true }),
  listColumn('spells', ['Spells', 'Spellbook', 'Spells known', 'Known spells']),
]

const LAST_COLUMNS: Column[] = [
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
