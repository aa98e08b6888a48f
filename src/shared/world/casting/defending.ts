import type { Explained } from '../../base/explained'
import { oneOf } from '../../base/words'
import { dropsAtZero, hitDiceOf, hpLeft, statusOf } from '../creatures/body'
import { CONDITION_RULES } from '../creatures/conditions'
import { ENERGIES, typeOf, type Immunity } from '../creatures/defences'
import { defencesOf, kindOfCreature } from '../creatures/immunities'
import type { Creature } from '../creatures/model'
import type { Save } from '../creatures/modifiers'
import { statOf } from '../creatures/stats'
import { allowsResistance, natureOf, rulesOf, saveOf } from '../spells/facts'
import type { Spell } from '../spells/model'
import { outcomesThat, type Filter, type Outcome, type SpellRules } from '../spells/outcomes'
import type { Working } from './working'

/** What spares a creature a spell, or a part of one, before any die is thrown. */

export const isUndead = (creature: Creature): boolean => typeOf(kindOfCreature(creature)) === 'undead'

/** Undefined if the creature's figure is not known. */
function passes(creature: Creature, filter: Filter): boolean | undefined {
  if (filter.by === 'type') {
    const type = typeOf(kindOfCreature(creature))
    const isLiving = type !== 'undead' && type !== 'construct'
    return type && filter.types.some((one) => (one === 'living' ? isLiving : one === type)) !== filter.not
  }
  const figure = (filter.by === 'hd' ? hitDiceOf(creature) : hpLeft(creature)) ?? undefined
  return figure === undefined ? undefined : Math.max(1, figure) >= filter.from && figure <= filter.to
}

/** Where an outcome turns on a figure that is not known, the creature is taken for the weakest of humanoids. */
export function fits(creature: Creature, filter: Filter): boolean {
  const assumed =
    filter.by === 'type'
      ? filter.types.some((one) => one === 'humanoid' || one === 'living') !== filter.not
      : filter.from <= 1
  return passes(creature, filter) ?? assumed
}

const FIGURE_NAMES = { type: 'type', hd: 'Hit Dice', hp: 'hit points' }

/** For the log, of the figures that a spell turns on. */
export function unknownFigures(creature: Creature, { only, hitDice, outcomes }: SpellRules): string[] {
  const budget: Filter[] = hitDice ? [{ by: 'hd', from: 1, to: Infinity }] : []
  const unknown = [...only, ...budget, ...outcomes.flatMap(({ filters }) => filters)].filter(
    (filter) => passes(creature, filter) === undefined,
  )
  return [...new Set(unknown.map(({ by }) => `${FIGURE_NAMES[by]} not known`))]
}

const NOT_LIVING = 'not a living creature'
export const NOT_DEAD = 'not dead'

/** A foe that has dropped may be dead, for all that is known. */
export const canBeRaised = (creature: Creature): boolean =>
  statusOf(creature) === 'dead' || (dropsAtZero(creature) && statusOf(creature) !== 'ok')

function withArticle(type: string): string {
  if (type === 'undead' || type === 'vermin' || type === 'fey') return type
  return `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`
}

function limitWords(filter: Filter): string {
  if (filter.by !== 'type')
    return filter.to === Infinity
      ? `fewer than ${filter.from} ${FIGURE_NAMES[filter.by]}`
      : `more than ${filter.to} ${FIGURE_NAMES[filter.by]}`
  if (filter.not) return `it spares any ${oneOf(filter.types)}`
  return filter.types.includes('living') ? NOT_LIVING : `not ${oneOf(filter.types.map(withArticle))}`
}

/** Why none of the spell affects a creature. A limit on a figure that is not known spares nobody. */
export function sparedWhy(
  { spell, d20 }: Pick<Working, 'spell' | 'd20'>,
  creature: Creature,
  unwilling: boolean,
): string | undefined {
  const { only, outcomes } = rulesOf(spell)
  // Hit Dice and hit points are d20 figures.
  const limits = d20 ? only : only.filter(({ by }) => by === 'type')
  const limit = limits.find((filter) => passes(creature, filter) === false)
  if (limit) return limitWords(limit)
  const onlyRaises =
    outcomesThat(outcomes, 'raise').length > 0 &&
    outcomes.every(({ does }) => does === 'raise' || does === 'note')
  if (onlyRaises && !canBeRaised(creature)) return NOT_DEAD
  const isConstruct = typeOf(kindOfCreature(creature)) === 'construct'
  if (isConstruct && outcomesThat(outcomes, 'heal', 'inflict').length > 0) return NOT_LIVING
  const { immune } = defencesOf(creature)
  if (unwilling && immune.has('magic') && allowsResistance(spell)) return 'immune to magic'
  const immunity = natureOf(spell).find((one) => immune.has(one))
  if (immunity === 'mind-affecting' || immunity === 'death') return `immune to ${immunity} effects`
  if (immunity) return `immune to ${immunity}`
  const needsABody = unwilling && saveOf(spell) === 'fortitude' && !/object/i.test(spell.savingThrow ?? '')
  return needsABody && immune.has('fortitude') ? 'immune to what calls for a Fortitude save' : undefined
}

function immunityAgainst(outcome: Outcome): Immunity | undefined {
  switch (outcome.does) {
    case 'impose':
      return CONDITION_RULES[outcome.condition].immunity
    case 'weaken':
    case 'drain':
      return 'ability damage'
    case 'drain levels':
      return 'energy drain'
    case 'missiles':
    case 'ongoing':
      return outcome.kind
    case 'damage':
      // Of two kinds, one may get through: the blow sorts them out.
      return outcome.kinds.length === 1 ? outcome.kinds[0] : undefined
    default:
      return undefined
  }
}

/** What spares a creature one outcome. A ward against an energy may wear out, so the blow on it is rolled and told. */
export function immunityTo(creature: Creature, outcome: Outcome): Immunity | undefined {
  const needed = immunityAgainst(outcome)
  if (!needed) return undefined
  const isEnergy = ENERGIES.some((energy) => energy === needed)
  const { immune } = defencesOf(isEnergy ? { ...creature, influences: undefined } : creature)
  return immune.has(needed) ? needed : undefined
}

/** Those whom so many Hit Dice do not stretch to, the weakest being taken first. */
export function beyondHitDice(creatures: readonly Creature[], most: number): Creature[] {
  const dice = (creature: Creature): number => hitDiceOf(creature) ?? 1
  const weakestFirst = creatures.toSorted((a, b) => dice(a) - dice(b))
  let spent = 0
  for (const [place, creature] of weakestFirst.entries()) {
    spent += dice(creature)
    if (spent > most) return weakestFirst.slice(place)
  }
  return []
}

/** A save against a spell, counting the bonuses that hold only against such a one: Bless against fear. */
export function saveAgainst(creature: Creature, spell: Spell, save: Save): Explained | null {
  const kinds = ['spells', spell.school.toLowerCase(), ...natureOf(spell)]
  const holds = (when = ''): boolean =>
    kinds.some((kind) => new RegExp(`^against ${kind}(s| effects| spells)?( |,|$)`).test(when))
  const influences = creature.influences?.map((one) => ({
    ...one,
    modifiers: one.modifiers?.map((modifier) =>
      holds(modifier.when) ? { ...modifier, when: undefined } : modifier,
    ),
  }))
  return statOf({ ...creature, influences }, save)
}
