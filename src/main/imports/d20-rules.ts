/** The core races and classes, for a file that stores choices and leaves the totals to its program. */
import { nameKey } from '@shared/base/names'

export type Edition = '3.0' | '3.5' | 'Pathfinder'

export const ABILITIES = ['dex', 'con', 'int', 'wis', 'cha'] as const
export type Scores = Record<(typeof ABILITIES)[number], number>

/** Strength is left out, as nothing here uses it. */
const RACES = new Map<string, { dnd: Partial<Scores>; pathfinder: Partial<Scores> }>([
  ['human', { dnd: {}, pathfinder: {} }],
  ['half-elf', { dnd: {}, pathfinder: {} }],
  ['half-orc', { dnd: { int: -2, cha: -2 }, pathfinder: {} }],
  ['dwarf', { dnd: { con: 2, cha: -2 }, pathfinder: { con: 2, wis: 2, cha: -2 } }],
  ['elf', { dnd: { dex: 2, con: -2 }, pathfinder: { dex: 2, con: -2, int: 2 } }],
  ['gnome', { dnd: { con: 2 }, pathfinder: { con: 2, cha: 2 } }],
  ['halfling', { dnd: { dex: 2 }, pathfinder: { dex: 2, cha: 2 } }],
])

/** One key for a race and its usual kind, such as "Dwarf" and "Dwarf (Hill)". */
export const raceKey = (race: string): string => nameKey(race).replace(/ \((hill|high|rock|lightfoot)\)$/, '')

export const racialAdjustments = (race: string, edition: Edition): Partial<Scores> | undefined =>
  RACES.get(raceKey(race))?.[edition === 'Pathfinder' ? 'pathfinder' : 'dnd']

const GOOD_FORTITUDE = ['barbarian', 'cleric', 'druid', 'fighter', 'monk', 'paladin', 'ranger', 'warrior']
const POOR_FORTITUDE = ['adept', 'aristocrat', 'bard', 'commoner', 'expert', 'rogue', 'sorcerer', 'wizard']

export const isCoreClass = (name: string): boolean =>
  [...GOOD_FORTITUDE, ...POOR_FORTITUDE].includes(nameKey(name))

/** A class that is not known is given the poor save. */
export const baseFortitude = ({ name, level }: { name: string; level: number }): number =>
  GOOD_FORTITUDE.includes(nameKey(name)) ? 2 + Math.floor(level / 2) : Math.floor(level / 3)

/** The paladin's level that adds Cha to every save. */
export const divineGraceLevel = (edition: Edition): number => (edition === '3.0' ? 1 : 2)

export const skillFocus = (edition: Edition): number => (edition === '3.0' ? 2 : 3)

export const toughness = (edition: Edition, level: number): number =>
  edition === 'Pathfinder' ? Math.max(3, level) : 3
