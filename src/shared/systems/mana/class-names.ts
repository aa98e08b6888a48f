/** The names that people give to classes. */
import { distance } from 'fastest-levenshtein'
import { hasName, nameKey, sameName } from '../../base/names'
import { spellLevelsGained } from '../../world/creatures/prestige'
import { findClass } from './classes'
import type { ManaRules } from './house-rules'
import { PLAIN_CLASSES } from './usual'

const NON_CASTERS = [...PLAIN_CLASSES, 'Aristocrat', 'Commoner', 'Expert', 'Warrior']

const OTHER_NAMES = Object.entries({
  Wizard:
    'wiz wzd magic-user abjurer conjurer conjuror diviner enchanter enchantress evoker invoker illusionist necromancer transmuter universalist',
  Sorcerer: 'sor sorc src sorceress',
  Cleric: 'clr cle cler priest priestess',
  Druid: 'drd dru druidess',
  Bard: 'brd',
  Paladin: 'pal pld pally',
  Ranger: 'rgr rng ran',
  Fighter: 'ftr fig fgt',
  Barbarian: 'bbn brb barb',
  Monk: 'mnk',
  Rogue: 'rog rouge thief',
  'Arcane Trickster': 'trickster',
  'Mystic Theurge': 'theurge mt',
  'Eldritch Knight': 'ek',
}).map(([name, others]) => ({ name, others: others.split(' ') }))

/** In a shorter word, one wrong letter makes another word. */
const LEAST_FOR_A_SLIP = 6

export const isNonCaster = (name: string): boolean => hasName(NON_CASTERS, name)

export const isKnownClass = (rules: ManaRules, name: string): boolean =>
  findClass(rules, name) !== undefined || isNonCaster(name) || spellLevelsGained(name, 1) !== undefined

/** The class that a name, a short form or a slip of one letter stands for. */
export function classCalled(rules: ManaRules, written: string): string | undefined {
  const names = [...rules.classes.map(({ name }) => name), ...NON_CASTERS]
  if (isKnownClass(rules, written)) return names.find((name) => sameName(name, written)) ?? written
  const key = nameKey(written)
  const other = OTHER_NAMES.find(({ others }) => others.includes(key))?.name
  if (other) return isKnownClass(rules, other) ? other : undefined
  if (key.length < LEAST_FOR_A_SLIP) return undefined
  return names.find((name) => nameKey(name)[0] === key[0] && distance(nameKey(name), key) === 1)
}
