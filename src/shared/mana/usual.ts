import type { Campaign } from '../campaign/model'
import { modifier } from '../dice/d20'
import { total } from '../explained'
import { levelOf } from '../health/body'
import { nameKey } from '../names'
import type { Sheet } from '../party/sheet'
import { classesOn } from '../party/write-sheet'
import { findClass } from './classes'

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

/** Any other class is built like a cleric, a druid or a monk. */
const buildOf = (name = ''): Build => BUILDS.get(nameKey(name)) ?? { hitDie: 8, goodFortitude: true }

export const PLAIN_CLASSES = ['Barbarian', 'Fighter', 'Monk', 'Rogue']

/** The average hit points that a level in a class brings. */
export const usualHpGain = (className: string, con: number): number =>
  Math.max(1, buildOf(className).hitDie / 2 + 1 + modifier(con))

/** An ordinary adventurer of these classes and levels. */
export function usualSheet(campaign: Campaign, given: Sheet): Sheet {
  const classes = classesOn(given)
  const level = levelOf({ classes })
  const con = given.con ?? 12
  const casting = classes.flatMap(({ name }) => findClass(campaign.rules.mana, name) ?? [])
  const baseSave = ({ name, level: levels }: (typeof classes)[number]): number =>
    buildOf(name).goodFortitude ? 2 + Math.floor(levels / 2) : Math.floor(levels / 3)
  // The first level takes its whole hit die.
  const firstLevel = buildOf(classes[0]?.name).hitDie / 2 - 1
  const hp = firstLevel + total(classes.map((one) => one.level * usualHpGain(one.name, con)))
  return {
    ...Object.fromEntries(casting.map(({ ability }) => [ability, 15 + Math.floor(level / 4)])),
    con,
    fortitude: total(classes.map(baseSave)) + modifier(con),
    maxHp:
      given.hp && given.hp > 0
        ? given.hp + level * (modifier(con) - modifier(con - (given.conDamage ?? 0)))
        : Math.max(hp, usualHpGain('', con)),
    ranks: level + 3,
    concentration: (casting.length > 0 ? level + 3 : 0) + modifier(con),
  }
}
