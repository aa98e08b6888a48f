import { featKey, skillKey } from '../../base/d20'
import { sumOf, type Explained } from '../../base/explained'
import { findNamed, sameName } from '../../base/names'
import { plain } from '../../base/plain'
import type { Character } from '../../engine/campaign'
import { ABILITY_NAMES } from '../../world/creatures/model'
import { modifierOf } from '../../world/creatures/stats'
import type { CasterClass, ManaRules } from './house-rules'
import type { ManaCharacter } from './model'

/** A class that a character casts with. */
export interface Calling extends CasterClass {
  level: number
  /** The levels that bring mana dice. */
  castingLevels: number
  casterLevel: number
}

export function findClass(rules: ManaRules, name: string): CasterClass | undefined {
  const classes = plain(rules.classes)
  return findNamed(classes, name) ?? (sameName(name, 'Mage') ? findNamed(classes, 'Wizard') : undefined)
}

export function callingsOf(rules: ManaRules, { classes }: Pick<Character, 'classes'>): Calling[] {
  return plain(classes).flatMap(({ name, level }) => {
    const found = findClass(rules, name)
    if (!found || level < found.fromLevel) return []
    const casterLevel = found.halfCasterLevel ? Math.max(1, Math.floor(level / 2)) : level
    return [{ ...found, level, castingLevels: level - found.fromLevel + 1, casterLevel }]
  })
}

export const isArcane = (rules: ManaRules, character: Character): boolean =>
  callingsOf(rules, character).some((calling) => calling.arcane)

export const ranksIn = ({ magic }: ManaCharacter, skill: string): number =>
  magic.ranks.find((entry) => skillKey(entry.skill) === skillKey(skill))?.ranks ?? 0

export const castingSkills = (rules: ManaRules, character: Pick<Character, 'classes'>): string[] => [
  ...new Set(character.classes.flatMap(({ name }) => findClass(rules, name)?.skill ?? [])),
]

export function castingCheck(
  rules: ManaRules,
  caster: ManaCharacter,
  calling: Calling,
  extra = 0,
): Explained {
  const ability = rules.checkAbility === 'skill' ? calling.skillAbility : calling.ability
  return sumOf(
    [
      [modifierOf(caster, ability), ABILITY_NAMES[ability]],
      [ranksIn(caster, calling.skill), `ranks of ${calling.skill}`],
      [caster.magic.castingBonus, 'on the sheet'],
      [extra, 'for this cast'],
    ],
    calling.skillAbility === calling.ability
      ? undefined
      : `Setting: the check uses the ${rules.checkAbility === 'skill' ? 'skill’s own' : 'pool'} ability.`,
  )
}

/** Each feat once, as it was first spelt. */
export const distinctFeats = (feats: readonly string[]): string[] =>
  feats.filter((feat, at) => feats.findIndex((other) => featKey(other) === featKey(feat)) === at)

export const hasFeat = ({ magic }: ManaCharacter, feat: string): boolean =>
  magic.feats.some((held) => featKey(held) === featKey(feat))
