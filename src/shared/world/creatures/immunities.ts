import { sameName } from '../../base/names'
import type { Character } from '../../engine/campaign'
import { CONDITION_RULES, type Condition } from './conditions'
import { readDefences, type Defences } from './defences'
import { isCharacter, type Creature } from './model'

/** The levels at which a class brings a defence. */
const OF_CLASSES: [className: string, level: number, defence: string][] = [
  ['Paladin', 3, 'immunity to fear'],
  ['Paladin', 3, 'immunity to disease'],
  ['Rogue', 2, 'evasion'],
  ['Monk', 2, 'evasion'],
  ['Monk', 9, 'improved evasion'],
  ['Monk', 11, 'immunity to poison'],
  ['Ranger', 9, 'evasion'],
  ['Druid', 9, 'immunity to poison'],
]

export const hasLevels = ({ classes }: Character, className: string, least: number): boolean =>
  classes.some(({ name, level }) => level >= least && sameName(name, className))

const classDefences = (character: Character): string[] =>
  OF_CLASSES.filter(([className, from]) => hasLevels(character, className, from)).map(
    ([, , defence]) => defence,
  )

/** From its type, its stat block or sheet, its class, and the spells on it. */
export function defencesOf(creature: Creature): Defences {
  const granted = (creature.influences ?? []).flatMap(({ grants }) => grants ?? [])
  const ofClass = isCharacter(creature) ? classDefences(creature) : []
  return readDefences(kindOfCreature(creature), [creature.defences ?? '', ...granted, ...ofClass].join('; '))
}

/** A character is taken to be a humanoid. */
export const kindOfCreature = (creature: Creature): string =>
  isCharacter(creature) ? 'Humanoid' : (creature.kind ?? '')

export function isImmuneTo(creature: Creature, one: Condition): boolean {
  const { immunity } = CONDITION_RULES[one]
  return immunity !== undefined && defencesOf(creature).immune.has(immunity)
}
