/** The core races and classes, for a file that stores choices and leaves the totals to its program. */
import { nameKey, sameName } from '@shared/base/names'
import type { Ability } from '@shared/world/creatures/abilities'

export type Edition = '3.0' | '3.5' | 'Pathfinder'

/** The scores that totals follow from. Str feeds none of them, so a file may lack it. */
export const NEEDED_SCORES = ['dex', 'con', 'int', 'wis', 'cha'] as const
export type Scores = Record<(typeof NEEDED_SCORES)[number], number> & { str?: number }

export interface ClassLevel {
  name: string
  level: number
}

/** A class with what its file says of it, which wins over the core rules. */
export interface HeldClass extends ClassLevel {
  good?: Save[]
  isPrestige?: boolean
}

export interface Feat {
  name: string
  /** What it was taken for, such as the skills of Skill Focus: one entry for each time. */
  choices: string[]
}

export const choicesFor = (feats: Feat[], feat: string): string[] =>
  feats.filter(({ name }) => sameName(name, feat)).flatMap(({ choices }) => choices)

export type Adjustments = Partial<Record<Ability, number>>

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

export const isSmallRace = (race: string): boolean => ['gnome', 'halfling'].includes(raceKey(race))

/** The years at which each race is middle-aged, old and venerable. */
const AGEING = new Map([
  ['human', [35, 53, 70]],
  ['half-elf', [62, 93, 125]],
  ['half-orc', [30, 45, 60]],
  ['dwarf', [125, 188, 250]],
  ['elf', [175, 263, 350]],
  ['gnome', [100, 150, 200]],
  ['halfling', [50, 75, 100]],
])

export function ageAdjustments(race: string, age: number): Adjustments {
  const stages = AGEING.get(raceKey(race))?.filter((years) => age >= years).length ?? 0
  const body = [0, -1, -3, -6][stages]
  return { str: body, dex: body, con: body, int: stages, wis: stages, cha: stages }
}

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
export function baseSave(save: Save, held: HeldClass, edition: Edition): number {
  const { name, level, good = goodSaves(name, edition), isPrestige = isPrestigeClass(name) } = held
  const isGood = good.includes(save)
  if (edition === 'Pathfinder' && isPrestige) return Math.floor((level + 1) / (isGood ? 2 : 3))
  return isGood ? 2 + Math.floor(level / 2) : Math.floor(level / 3)
}

/** The paladin's level that adds Cha to every save. */
export const divineGraceLevel = (edition: Edition): number => (edition === '3.0' ? 1 : 2)

/** In Pathfinder a feat's bonus to a skill doubles at 10 ranks. */
export const skillFeat = (bonus: number, edition: Edition, ranks: number): number =>
  edition === 'Pathfinder' && ranks >= 10 ? 2 * bonus : bonus

export const skillFocus = (edition: Edition, ranks: number): number =>
  skillFeat(edition === '3.0' ? 2 : 3, edition, ranks)

export const toughness = (edition: Edition, level: number): number =>
  edition === 'Pathfinder' ? Math.max(3, level) : 3
