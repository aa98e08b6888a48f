import { modifier } from '../../base/d20'
import { sumOf, type Explained, type Part } from '../../base/explained'
import { allOf } from '../../base/words'
import type { Character } from '../../engine/campaign'
import { ABILITY_NAMES, type Ability } from './abilities'
import { conditionsOf, statusOf } from './body'
import { CONDITION_RULES, withImplied, type Condition } from './conditions'
import { hasLevels } from './immunities'
import { isCharacter, type Creature } from './model'
import { stacked, type ModifierType, type Save, type Sourced } from './modifiers'
import { changedScore, changesTo, modifierShift, modifiersOn } from './scores'

/** Where a figure on a sheet becomes the figure in force, with its explanation. No rule reads a raw score. */

function allConditionsOf(creature: Creature): Condition[] {
  const conditions = conditionsOf(creature)
  return withImplied(statusOf(creature) === 'ok' ? conditions : [...conditions, 'helpless'])
}

export const isHelpless = (creature: Creature): boolean => allConditionsOf(creature).includes('helpless')

/** The condition under which a score counts as 0, if there is one. */
function zeroedBy(creature: Creature, ability: Ability): Condition | undefined {
  if (ability !== 'str' && ability !== 'dex') return undefined
  return allConditionsOf(creature).find((one) => CONDITION_RULES[one].zeroes?.includes(ability))
}

function abilityInForce(creature: Creature, ability: Ability): Explained | null {
  const score = changedScore(creature, ability)
  const zeroed = score && zeroedBy(creature, ability)
  return zeroed ? { ...score, value: 0, note: `It counts as 0 while ${zeroed}.` } : score
}

/** For the scores that every character has. */
export const scoreOf = (character: Character, ability: 'con' | 'int' | 'wis' | 'cha'): Explained =>
  changedScore(character, ability) ?? sumOf([])

export function modifierOf(character: Character, ability: 'con' | 'int' | 'wis' | 'cha'): number {
  return modifier(scoreOf(character, ability).value)
}

/** An ability's modifier as a part of a check, and after it whatever has moved the score. */
export function abilityPart(character: Character, ability: 'con' | 'int' | 'wis' | 'cha'): Part {
  const score = scoreOf(character, ability)
  const moved = score.parts.length > 1 ? ` ${score.value}, by ${causesOf(score.parts.slice(1))}` : ''
  return [modifier(score.value), `${ABILITY_NAMES[ability]}${moved}`]
}

const causesOf = (parts: Part[]): string =>
  allOf(parts.flatMap(([, label, struck]) => (struck ? [] : [label]))) || 'nothing that counts'

/** How far a changed score moves the totals that the sheet added up with it. */
function shiftPart(creature: Creature, ability: Ability): Part {
  const onSheet = creature[ability]
  const zeroed = zeroedBy(creature, ability)
  if (zeroed && typeof onSheet === 'number')
    return [modifier(0) - modifier(onSheet), `for ${ABILITY_NAMES[ability]} 0 while ${zeroed}`]
  const shift = modifierShift(creature, ability)
  return [
    shift,
    shift === 0 ? '' : `for ${ABILITY_NAMES[ability]}, by ${causesOf(changesTo(creature, ability))}`,
  ]
}

/** From 2nd level a paladin's saves hold any bonus for Charisma, so they move with it. */
function graceParts(creature: Creature): Part[] {
  if (!isCharacter(creature) || !hasLevels(creature, 'Paladin', 2)) return []
  const shift = Math.max(0, modifierOf(creature, 'cha')) - Math.max(0, modifier(creature.cha))
  return shift === 0 ? [] : [[shift, `for divine grace, by ${causesOf(changesTo(creature, 'cha'))}`]]
}

const unknownNote = (creature: Creature, ability: Ability | undefined): string | undefined =>
  ability && creature[ability] === undefined && zeroedBy(creature, ability)
    ? `${ABILITY_NAMES[ability]} counts as 0, but the sheet has none to take off.`
    : undefined

/** For each total: the ability in it, and the broader stats that reach it. */
const TOTALS: Record<string, { ability?: Ability; also?: string } | undefined> = {
  fortitude: { ability: 'con', also: 'saves' },
  reflex: { ability: 'dex', also: 'saves' },
  will: { ability: 'wis', also: 'saves' },
  initiative: { ability: 'dex', also: 'checks' },
  concentration: { ability: 'con', also: 'skills' },
  casting: { also: 'skills' },
}

/** What modifiers add to a stat. */
export function modifierParts(creature: Creature, stat: string): Part[] {
  const also = TOTALS[stat]?.also
  return stacked(modifiersOn(creature, also ? [stat, also] : [stat]))
}

/** A total in force, from what the sheet says of it. */
export function totalOf(creature: Creature, stat: string, onSheet: number): Explained {
  const { ability, also } = TOTALS[stat] ?? {}
  const shifted = ability ? [shiftPart(creature, ability)] : []
  const grace = also === 'saves' ? graceParts(creature) : []
  return sumOf(
    [[onSheet, 'on the sheet'], ...shifted, ...grace, ...modifierParts(creature, stat)],
    unknownNote(creature, ability),
  )
}

type ArmourClass = 'ac' | 'touch' | 'flatFooted'

const PASSED_BY_TOUCH: (ModifierType | undefined)[] = ['armor', 'shield', 'natural', 'enhancement']

/** For someone who cannot dodge. A penalty for Dex still counts, and a bonus does not. */
function withoutDex(creature: Creature, which: ArmourClass): Part {
  const { dex, ac, flatFooted } = creature
  const [shift] = shiftPart(creature, 'dex')
  if (typeof dex === 'number') {
    const inTotal = which === 'flatFooted' ? Math.min(0, modifier(dex)) : modifier(dex)
    return [Math.min(0, modifier(dex) + shift) - inTotal, 'for Dex, which gives no bonus']
  }
  const known = ac !== undefined && flatFooted !== undefined ? ac - flatFooted : 0
  return [Math.min(0, known + shift) - (which === 'flatFooted' ? 0 : known), 'for Dex, which gives no bonus']
}

function armourNote(creature: Creature, counted: readonly Sourced[], losesDex: boolean): string | undefined {
  const wearsArmour = creature.influences?.some(
    ({ worn, modifiers }) => worn && modifiers?.some(({ type }) => type === 'armor'),
  )
  if (losesDex && creature.dex === undefined && creature.flatFooted === undefined)
    return 'Any bonus for Dex is lost, but the sheet has none to take off.'
  if (!wearsArmour && counted.some(({ type }) => type === 'armor'))
    return 'The armour bonus is added in full, as no armour is listed as worn.'
  return unknownNote(creature, 'dex')
}

function armourClassOf(creature: Creature, which: ArmourClass, onSheet: number): Explained {
  const isCaught = allConditionsOf(creature).some((one) => CONDITION_RULES[one].losesDex)
  const cannotDodge = isCaught || which === 'flatFooted'
  const counted = modifiersOn(creature, ['ac']).filter(({ type, amount }) => {
    if (type === 'dodge' && amount > 0) return !cannotDodge
    return which !== 'touch' || !PASSED_BY_TOUCH.includes(type)
  })
  const forDex = cannotDodge ? withoutDex(creature, which) : shiftPart(creature, 'dex')
  return sumOf(
    [[onSheet, 'on the sheet'], forDex, ...stacked(counted)],
    armourNote(creature, counted, isCaught),
  )
}

/** Spell resistance does not add up: the best holds. */
function spellResistanceOf(creature: Creature): Explained | null {
  const given = modifiersOn(creature, ['sr']).filter(({ when }) => !when)
  const all = given.map(({ amount, source }): Part => [amount, source])
  if (creature.sr) all.push([creature.sr, 'on the sheet'])
  const ranked = all
    .sort(([a], [b]) => b - a)
    .map(([amount, label], index): Part => [amount, label, index > 0])
  return ranked.length > 0 ? sumOf(ranked) : null
}

export type Stat = Ability | Save | ArmourClass | 'initiative' | 'sr'

/** Null if it is unknown. */
export function statOf(creature: Creature, stat: 'initiative'): Explained
export function statOf(creature: Character, stat: 'fortitude'): Explained
export function statOf(creature: Creature, stat: Stat): Explained | null
export function statOf(creature: Creature, stat: Stat): Explained | null {
  if (stat === 'sr') return spellResistanceOf(creature)
  const onSheet = creature[stat]
  if (onSheet === undefined || onSheet === null) return null
  if (stat === 'ac' || stat === 'touch' || stat === 'flatFooted')
    return armourClassOf(creature, stat, onSheet)
  return stat in TOTALS ? totalOf(creature, stat, onSheet) : abilityInForce(creature, stat as Ability)
}

/** What is added to the attack rolls, and to the damage, that the sheet or stat block gives. */
export function attackChanges(
  creature: Creature,
  reach: 'melee' | 'ranged',
  isTouch = false,
): { attack: Explained; damage: Explained } {
  // What has no Strength strikes by its Dexterity.
  const isByStr = reach === 'melee' && creature.str !== null
  const byAbility = shiftPart(creature, isByStr ? 'str' : 'dex')
  return {
    attack: sumOf([...modifierParts(creature, 'attack'), byAbility]),
    damage: sumOf([...modifierParts(creature, 'damage'), ...(isByStr && !isTouch ? [byAbility] : [])]),
  }
}
