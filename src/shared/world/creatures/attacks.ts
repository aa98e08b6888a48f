import type { Creature } from './model'
import { attackChanges } from './stats'

/** "+20/+15 melee (3d6+15": the bonuses, the reach, and any damage with its own bonus. */
const ATTACK = /((?:[+-]\d+\/?)+) (melee|ranged)( touch)?(?:(,? \(\d+d\d+)([+-]\d+)?)?/g

const withSign = (value: number): string => (value < 0 ? String(value) : `+${value}`)

/** A stat block's line of attacks, with the modifiers in force worked into its figures. */
export function attacksInForce(creature: Creature, line: string): string {
  return line.replace(
    ATTACK,
    (_, bonuses: string, reach: 'melee' | 'ranged', touch = '', dice?: string, plus?: string) => {
      const { attack, damage } = attackChanges(creature, reach, touch !== '')
      const rolls = bonuses.replace(/[+-]\d+/g, (bonus) => withSign(Number(bonus) + attack.value))
      const added = Number(plus ?? 0) + damage.value
      return `${rolls} ${reach}${String(touch)}${dice === undefined ? '' : dice + (added === 0 ? '' : withSign(added))}`
    },
  )
}
