import { featKey, skillKey } from '../../base/d20'
import { sumOf, type Explained } from '../../base/explained'
import { findNamed, sameName } from '../../base/names'
import { perPart, plain } from '../../base/plain'
import type { Character } from '../../engine/campaign'
import { spellLevelsGained } from '../../world/creatures/prestige'
import { abilityPart, modifierParts } from '../../world/creatures/stats'
import type { CasterClass, ManaRules } from './house-rules'
import type { ManaCharacter } from './model'

/** A class that a character casts with. */
export interface Calling extends CasterClass {
  /** With the prestige levels that bring it their mana dice. */
  level: number
  /** With every prestige level that advances it. */
  advancedLevel: number
  /** The levels that bring mana dice. */
  castingLevels: number
  casterLevel: number
}

export function findClass(rules: ManaRules, name: string): CasterClass | undefined {
  const classes = plain(rules.classes)
  return findNamed(classes, name) ?? (sameName(name, 'Mage') ? findNamed(classes, 'Wizard') : undefined)
}

type Classes = Character['classes']

/** The levels that prestige classes add to a class. Their mana dice go to the first class that each advances. */
function prestigeLevels(
  rules: ManaRules,
  classes: Classes,
  casting: CasterClass,
): { all: number; withDice: number } {
  const levels = { all: 0, withDice: 0 }
  for (const { name, level, advances } of classes) {
    const place = advances?.findIndex((one) => findClass(rules, one)?.name === casting.name) ?? -1
    const gained = place < 0 ? 0 : (spellLevelsGained(name, level) ?? level)
    levels.all += gained
    if (place === 0) levels.withDice += gained
  }
  return levels
}

function callingsIn(rules: ManaRules, classes: Classes): Calling[] {
  return classes.flatMap(({ name, level: own }) => {
    const found = findClass(rules, name)
    if (!found) return []
    const { all, withDice } = prestigeLevels(rules, classes, found)
    const [level, advancedLevel] = [own + withDice, own + all]
    if (advancedLevel < found.fromLevel) return []
    const casterLevel = found.halfCasterLevel ? Math.max(1, Math.floor(advancedLevel / 2)) : advancedLevel
    return [
      {
        ...found,
        level,
        advancedLevel,
        castingLevels: Math.max(0, level - found.fromLevel + 1),
        casterLevel,
      },
    ]
  })
}

const callingsUnder = perPart((rules: ManaRules) => perPart((classes: Classes) => callingsIn(rules, classes)))

export const callingsOf = (rules: ManaRules, { classes }: Pick<Character, 'classes'>): readonly Calling[] =>
  callingsUnder(rules)(classes)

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
      abilityPart(caster, ability),
      [ranksIn(caster, calling.skill), `ranks of ${calling.skill}`],
      [caster.magic.castingBonus, 'on the sheet'],
      ...modifierParts(caster, 'casting'),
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
