import { makeDiceSum } from '../../base/dice-sum'
import { sumOf, type Explained, type Part } from '../../base/explained'
import { readAttacks, type AttackRoutine, type DamageDice, type Hit, type Strike } from './attack-lines'
import type { Creature, Foe } from './model'
import { modifiersOn } from './scores'
import { attackChanges } from './stats'

/** A foe's attacks, with the modifiers in force worked into their figures. */

/** Counts the modifiers that hold only `when` something is so, now that it is known to be. */
export function counting(sum: Explained, creature: Creature, stat: string, when: string): Explained {
  const held = modifiersOn(creature, [stat]).filter((one) => one.when === when)
  const others = sum.parts.filter(([, label]) => !label.endsWith(`only ${when})`))
  return sumOf([...others, ...held.map(({ amount, source }): Part => [amount, source])], sum.note)
}

export function strikeChanges(
  creature: Creature,
  { reach, touch, bonuses }: Strike,
): { attack: Explained; damage: Explained } {
  if (bonuses.length === 0) return { attack: sumOf([]), damage: sumOf([]) }
  const { attack, damage } = attackChanges(creature, reach, touch)
  return { attack: reach === 'melee' ? counting(attack, creature, 'attack', 'in melee') : attack, damage }
}

export function strikeInForce(creature: Creature, strike: Strike): Strike {
  const { attack, damage } = strikeChanges(creature, strike)
  const raised = (dice: DamageDice): DamageDice => ({
    ...dice,
    sum: { ...dice.sum, plus: dice.sum.plus + damage.value },
  })
  return {
    ...strike,
    bonuses: strike.bonuses.map((bonus) => bonus + attack.value),
    hits: strike.hits.map((hit) => ({ ...hit, weapon: hit.weapon && raised(hit.weapon) })),
  }
}

/** A stat block with only one of the two lines uses it for both. */
export function routinesOf({ attack, fullAttack }: Foe, full: boolean): AttackRoutine[] {
  const [wanted, other] = full ? [fullAttack, attack] : [attack, fullAttack]
  return readAttacks(wanted?.trim() ? wanted : other)
}

const spaced = (...words: (string | false | undefined)[]): string => words.filter(Boolean).join(' ')

export const damageWords = ({ sum, kind }: DamageDice): string =>
  spaced(makeDiceSum(sum).replace('−', '-'), kind)

function hitWords({ weapon, threat, multiplier, extras, riders }: Hit): string {
  const critical = `${threat < 20 ? `/${threat}-20` : ''}${multiplier > 2 ? `/x${multiplier}` : ''}`
  return [...(weapon ? [damageWords(weapon) + critical] : []), ...extras.map(damageWords), ...riders].join(
    ' plus ',
  )
}

/** "2 claws +9" */
export const strikeTitle = ({ count, name, bonuses }: Strike): string =>
  spaced(
    count > 1 && String(count),
    name,
    bonuses.map((one) => (one < 0 ? String(one) : `+${one}`)).join('/'),
  )

export function strikeWords(strike: Strike): string {
  const { name, bonuses, reach, touch, hits } = strike
  const does = hits.map(hitWords).join(', ')
  return spaced(
    strikeTitle(strike),
    bonuses.length > 0 && reach,
    touch && !/touch/i.test(name) && 'touch',
    does && `(${does})`,
  )
}

export const attacksInForce = (creature: Creature, line: string): string =>
  readAttacks(line)
    .map(({ strikes, unread }) =>
      [...strikes.map((strike) => strikeWords(strikeInForce(creature, strike))), ...unread].join(' and '),
    )
    .join(' or ')
