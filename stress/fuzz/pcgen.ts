import * as fc from 'fast-check'
import { anyNumber, joined, pick, sequence, sometimesMutated, usually } from './mutation'

// One bad figure refuses the file, and a file has many.
const figure = fc.oneof({ weight: 10, arbitrary: fc.integer({ min: 1, max: 18 }).map(String) }, anyNumber)

const className = usually('Wizard', 'Cleric', 'Paladin', 'Bard', 'Fighter')
const skill = usually('Concentration', 'Spellcraft', 'Perform (Sing)', 'Knowledge (Religion)')
const feat = usually(
  'Toughness',
  'Skill Focus',
  'Great Fortitude',
  'Extend Spell',
  '+2 Wisdom',
  'Bonus Hit Point',
)

const gear = usually('Full Plate +1', '+1 Shield (Heavy/Metal)', 'Headband of Intellect +2', 'Boots of Speed')

const anyLine = fc.oneof(
  sequence('AGE:', figure, pick('', '0')),
  sequence('TEMPLATESAPPLIED:[NAME:', usually('Human', 'Lich'), ']'),
  sequence('EQUIPNAME:', gear, '|COST:', figure, '|CUSTOMIZATION:[BASEITEM:', gear, '|DATA:EQMOD=PLUS2A]'),
  sequence('EQUIPSET:', usually('Armor', 'Head', 'Carried'), '|ID:0.1.1|VALUE:', gear),
  sequence('CLASS:', className, '|LEVEL:', figure),
  sequence('CLASSABILITIESLEVEL:', className, '=1|HITPOINTS:', figure),
  sequence('SKILL:', skill, '|', joined('', sequence('CLASSBOUGHT:[RANKS:', figure, '.5|COST:1]'), 2)),
  sequence('ABILITY:FEAT|CATEGORY:FEAT|KEY:', feat, '|APPLIEDTO:', skill, pick('', '|TYPE:Metamagic')),
  sequence('FEAT:', feat),
  sequence('DOMAIN:', usually('Sun', 'Healing')),
  sequence('SPELLNAME:', usually('Web', 'Bless', 'Fire&pipe;ball'), '|BOOK:', pick('Known Spells', 'Innate')),
  sequence('PLAYERNAME:', usually('Ann &amp; Bo')),
)

const wellFormed = sequence(
  'PCGVERSION:2.0\n',
  sequence('GAMEMODE:', usually('3e', '35e', 'Pathfinder'), '\n'),
  sequence('CHARACTERNAME:', usually('Ash', 'Ilsa', 'Edric', ''), '\n'),
  sequence('RACE:', usually('Human', 'Elf', 'Halfling', 'Dwarf'), '\n'),
  ...['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'].map((stat) =>
    sequence(`STAT:${stat}|SCORE:`, figure, '\r\n'),
  ),
  sequence('CLASS:', className, '|LEVEL:', pick('1', '2', '5'), '\n'),
  joined('\n', anyLine, 14),
)

export const anyPcgen = sometimesMutated(wellFormed, 50_000)
