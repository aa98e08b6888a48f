import { makeList, parseList, parseWhole, parseYesNo } from '../../base/cells'
import { LIMITS } from '../../base/limits'
import type { Refusal } from '../../base/refusal'
import { capitalised } from '../../base/words'
import { parseAspects } from '../../systems/fudge/cells'
import { makeAdders, makeGems, makeRanks, parseAdders, parseGems, parseRanks } from '../../systems/mana/cells'
import { makeClasses, parseActivity, parseClasses } from '../../world/sheets/cells'
import type { Sheet, SheetField } from './sheet'

/** A column of the party CSV. */
export interface Column {
  field: SheetField
  header: string
  /** Other headers that people give it. */
  aliases: string[]
  /** Text that a spreadsheet must not take for a formula. */
  isText: boolean
  parse: (text: string) => unknown
  make: (sheet: Sheet) => string
}

function column<Field extends SheetField>(
  field: Field,
  [header = '', ...aliases]: string[],
  parse: (text: string) => Sheet[Field] | Refusal,
  make: (value: NonNullable<Sheet[Field]>) => string,
): Column {
  const cellOf = (sheet: Sheet): string => {
    const value = sheet[field]
    return value === undefined ? '' : make(value)
  }
  return { field, header, aliases, isText: parse !== parseWhole, parse, make: cellOf }
}

type FieldOf<Value> = { [Field in SheetField]-?: Value extends Sheet[Field] ? Field : never }[SheetField]

const text = (field: FieldOf<string>, ...headers: string[]): Column =>
  column(field, headers, (cell) => cell.replace(/\s+/g, (gap) => (/[\t\n]/.test(gap) ? ' ' : gap)), String)
const whole = (field: FieldOf<number>, ...headers: string[]): Column =>
  column(field, headers, parseWhole, String)
const list = (field: FieldOf<string[]>, ...headers: string[]): Column =>
  column(field, headers, parseList, makeList)

export const COLUMNS: readonly Column[] = [
  text('name', 'Name', 'Character', 'Character name', 'PC', 'PC name', 'Char', 'Hero'),
  text('player', 'Player', 'Player name', 'Played by'),
  column('classes', ['Class', 'Classes', 'Class and level'], parseClasses, makeClasses),
  whole('level', 'Level', 'Lvl', 'Lv', 'Character level'),
  whole('int', 'Int', 'Intelligence'),
  whole('wis', 'Wis', 'Wisdom'),
  whole('cha', 'Cha', 'Charisma', 'Chr'),
  whole('con', 'Con', 'Constitution'),
  column('ranks', ['Ranks', 'Skill ranks', 'Casting ranks'], parseRanks, makeRanks),
  whole('castingBonus', 'Casting bonus', 'Cast bonus'),
  whole('concentration', 'Concentration', 'Conc'),
  whole('fortitude', 'Fortitude', 'Fort', 'Fort save', 'Fortitude save'),
  whole('initiative', 'Initiative', 'Init', 'Init mod', 'Initiative modifier', 'Initiative bonus'),
  whole('hp', 'HP', 'Hit points', 'Current HP', 'HP current'),
  whole('maxHp', 'Max HP', 'HP max', 'Maximum HP', 'Max hit points', 'Total HP'),
  whole('mana', 'Mana', 'Current mana', 'MP', 'Mana points'),
  whole('maxMana', 'Max mana', 'Mana max', 'Maximum mana', 'Max MP'),
  whole('adjustment', 'Mana adjustment', 'Adjustment'),
  whole('conDamage', 'Con damage', 'Constitution damage', 'Con dmg'),
  column('activity', ['Activity'], parseActivity, capitalised),
  list('feats', 'Feats', 'Feat', 'Metamagic', 'Metamagic feats'),
  list('domains', 'Domains', 'Domain'),
  list('spells', 'Spells', 'Spellbook', 'Spells known', 'Known spells'),
  column('gems', ['Gems', 'Gem'], parseGems, makeGems),
  column('adders', ['Adders', 'Adder', 'Spell adders'], parseAdders, makeAdders),
  whole('thaumatology', 'Thaumatology', 'Thaum'),
  whole('endurance', 'Endurance', 'Current endurance'),
  whole('maxEndurance', 'Max endurance', 'Endurance max', 'Maximum endurance'),
  whole('components', 'Components', 'Components (d)'),
  list('arts', 'Arts', 'Art'),
  column('aspects', ['Aspects', 'Aspect'], parseAspects, (aspects) => aspects.join('; ') || 'neither'),
  column('inParty', ['In party'], parseYesNo, (inParty) => (inParty ? 'yes' : 'no')),
]

const headerKey = (header: string): string => header.toLowerCase().replace(/[^\p{L}\d]/gu, '')

const BY_HEADER: ReadonlyMap<string, Column> = new Map(
  COLUMNS.flatMap((known) => [known.header, ...known.aliases].map((as) => [headerKey(as), known] as const)),
)

export const columnFor = (header: string): Column | undefined =>
  header.length > LIMITS.nameLength ? undefined : BY_HEADER.get(headerKey(header))

export const headerOf = (field: string): string | undefined =>
  COLUMNS.find((known) => known.field === field)?.header

export interface SheetChange {
  header: string
  from: string
  to: string
}

export const changesBetween = (before: Sheet, after: Sheet): SheetChange[] =>
  COLUMNS.map(({ header, make }) => ({ header, from: make(before), to: make(after) })).filter(
    ({ from, to }) => from !== to,
  )
