import { modifier } from '../../base/d20'
import { total } from '../../base/explained'
import { nameKey } from '../../base/names'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { levelOf } from '../../world/creatures/body'
import { classesOn } from '../../world/sheets/write-sheet'
import { findClass } from './classes'
import type { CasterClass, ManaRules } from './house-rules'

/** The most that a sheet holds for a score or for ranks. */
const MOST = 100

interface Build {
  hitDie: number
  goodFortitude: boolean
}

const BUILDS: ReadonlyMap<string, Build> = new Map([
  ['barbarian', { hitDie: 12, goodFortitude: true }],
  ['bard', { hitDie: 6, goodFortitude: false }],
  ['fighter', { hitDie: 10, goodFortitude: true }],
  ['mage', { hitDie: 4, goodFortitude: false }],
  ['paladin', { hitDie: 10, goodFortitude: true }],
  ['ranger', { hitDie: 10, goodFortitude: true }],
  ['rogue', { hitDie: 6, goodFortitude: false }],
  ['sorcerer', { hitDie: 4, goodFortitude: false }],
  ['wizard', { hitDie: 4, goodFortitude: false }],
])

/** A class of the GM's own is built like the one whose spell list it has, and any other like a cleric or a monk. */
function buildOf(rules: ManaRules, name: string): Build {
  const like = findClass(rules, name)?.list ?? ''
  return BUILDS.get(nameKey(name)) ?? BUILDS.get(like) ?? { hitDie: 8, goodFortitude: true }
}

export const PLAIN_CLASSES = ['Barbarian', 'Fighter', 'Monk', 'Rogue']

const averageHp = (rules: ManaRules, className: string, con: number): number =>
  Math.max(1, buildOf(rules, className).hitDie / 2 + 1 + modifier(con))

/** What a level in a class brings, unless the GM says otherwise. */
export const usualGains = (
  rules: ManaRules,
  className: string,
  con: number,
): { hp: number; ranks: number } => ({
  hp: averageHp(rules, className, con),
  ranks: 1,
})

/** The first level takes its whole hit die, and the others their average. */
function usualHp(rules: ManaRules, classes: Character['classes'], con: number): number {
  const [first] = classes
  if (!first) return averageHp(rules, '', con)
  const averages = total(classes.map(({ name, level }) => level * averageHp(rules, name, con)))
  const firstLevel = Math.max(1, buildOf(rules, first.name).hitDie + modifier(con))
  return averages - averageHp(rules, first.name, con) + firstLevel
}

/** An ordinary adventurer of these classes and levels. */
export function usualSheet(campaign: Campaign, given: Sheet): Sheet {
  const rules = campaign.rules.mana
  const classes = classesOn(given)
  const level = levelOf({ classes })
  const con = given.con ?? 12
  const casting = classes.flatMap(({ name }) => findClass(rules, name) ?? [])
  const baseSave = ({ name, level: levels }: (typeof classes)[number]): number =>
    buildOf(rules, name).goodFortitude ? 2 + Math.floor(levels / 2) : Math.floor(levels / 3)
  const score = (ability: CasterClass['ability']): number =>
    casting.some((one) => one.ability === ability) ? Math.min(MOST, 15 + Math.floor(level / 4)) : 10
  const ranks = Math.min(MOST, level + 3)
  return {
    int: score('int'),
    wis: score('wis'),
    cha: score('cha'),
    con,
    fortitude: Math.min(MOST, total(classes.map(baseSave))) + modifier(con),
    maxHp:
      given.hp && given.hp > 0
        ? given.hp + level * (modifier(con) - modifier(con - (given.conDamage ?? 0)))
        : usualHp(rules, classes, con),
    ranks,
    concentration: (casting.length > 0 ? ranks : 0) + modifier(con),
  }
}
