/** The core races and classes, for a file that stores choices and leaves the totals to its program. */
import { nameKey } from '@shared/base/names'
import type { Ability } from '@shared/world/creatures/abilities'
import type { ClassLevel } from './d20-character'

export type Edition = '3.0' | '3.5' | 'Pathfinder'

/** The scores that totals follow from. Str feeds none of them, so a file may lack it. */
export const NEEDED_SCORES = ['dex', 'con', 'int', 'wis', 'cha'] as const
export type Scores = Record<(typeof NEEDED_SCORES)[number], number> & { str?: number }

type Adjustments = Partial<Record<Ability, number>>

const RACES = new Map<string, { dnd: Adjustments; pathfinder: Adjustments }>([
  ['human', { dnd: {}, pathfinder: {} }],
  ['half-elf', { dnd: {}, pathfinder: {} }],
  ['half-orc', { dnd: { str: 2, int: -2, cha: -2 }, pathfinder: {} }],
  ['dwarf', { dnd: { con: 2, cha: -2 }, pathfinder: { con: 2, wis: 2, cha: -2 } }],
  ['elf', { dnd: { dex: 2, con: -2 }, pathfinder: { dex: 2, con: -2, int: 2 } }],
  ['gnome', { dnd: { str: -2, con: 2 }, pathfinder: { str: -2, con: 2, cha: 2 } }],
  ['halfling', { dnd: { str: -2, dex: 2 }, pathfinder: { str: -2, dex: 2, cha: 2 } }],
])

/** One key for a race and its usual kind, such as "Dwarf" and "Dwarf (Hill)". */
export const raceKey = (race: string): string => nameKey(race).replace(/ \((hill|high|rock|lightfoot)\)$/, '')

export const racialAdjustments = (race: string, edition: Edition): Adjustments | undefined =>
  RACES.get(raceKey(race))?.[edition === 'Pathfinder' ? 'pathfinder' : 'dnd']

export const SAVES = {
  fortitude: { ability: 'con', feat: 'Great Fortitude' },
  reflex: { ability: 'dex', feat: 'Lightning Reflexes' },
  will: { ability: 'wis', feat: 'Iron Will' },
} as const
export type Save = keyof typeof SAVES

/** Each class's good saves in 3.5. */
const BASE_CLASSES = new Map<string, Save[]>([
  ['adept', ['will']],
  ['aristocrat', ['will']],
  ['barbarian', ['fortitude']],
  ['bard', ['reflex', 'will']],
  ['cleric', ['fortitude', 'will']],
  ['commoner', []],
  ['druid', ['fortitude', 'will']],
  ['expert', ['will']],
  ['fighter', ['fortitude']],
  ['monk', ['fortitude', 'reflex', 'will']],
  ['paladin', ['fortitude']],
  ['ranger', ['fortitude', 'reflex']],
  ['rogue', ['reflex']],
  ['sorcerer', ['will']],
  ['warrior', ['fortitude']],
  ['wizard', ['will']],
])

const PRESTIGE_CLASSES = new Map<string, Save[]>([
  ['arcane archer', ['fortitude', 'reflex']],
  ['arcane trickster', ['reflex', 'will']],
  ['archmage', ['will']],
  ['assassin', ['reflex']],
  ['blackguard', ['fortitude']],
  ['dragon disciple', ['fortitude', 'will']],
  ['duelist', ['reflex']],
  ['dwarven defender', ['fortitude', 'will']],
  ['eldritch knight', ['fortitude']],
  ['hierophant', ['fortitude', 'will']],
  ['horizon walker', ['fortitude']],
  ['loremaster', ['will']],
  ['mystic theurge', ['will']],
  ['shadowdancer', ['reflex']],
  ['thaumaturgist', ['will']],
])

export const isPrestigeClass = (name: string): boolean => PRESTIGE_CLASSES.has(nameKey(name))

export const isCoreClass = (name: string): boolean => BASE_CLASSES.has(nameKey(name)) || isPrestigeClass(name)

function goodSaves(name: string, edition: Edition): Save[] {
  const key = nameKey(name)
  if (edition === '3.0' && key === 'ranger') return ['fortitude']
  if (edition === 'Pathfinder' && key === 'paladin') return ['fortitude', 'will']
  return BASE_CLASSES.get(key) ?? PRESTIGE_CLASSES.get(key) ?? []
}

/** A class that is not known is given the poor save. */
export function baseSave(save: Save, { name, level }: ClassLevel, edition: Edition): number {
  const isGood = goodSaves(name, edition).includes(save)
  if (edition === 'Pathfinder' && isPrestigeClass(name)) return Math.floor((level + 1) / (isGood ? 2 : 3))
  return isGood ? 2 + Math.floor(level / 2) : Math.floor(level / 3)
}

/** The paladin's level that adds Cha to every save. */
export const divineGraceLevel = (edition: Edition): number => (edition === '3.0' ? 1 : 2)

export const skillFocus = (edition: Edition): number => (edition === '3.0' ? 2 : 3)

export const toughness = (edition: Edition, level: number): number =>
  edition === 'Pathfinder' ? Math.max(3, level) : 3
