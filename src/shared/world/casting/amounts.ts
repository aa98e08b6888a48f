import type { Dice } from '../../base/dice'
import { highestOf, makeDiceSum, rollSum } from '../../base/dice-sum'
import { total } from '../../base/explained'
import { range } from '../../base/range'
import { allOf } from '../../base/words'
import { diceFor, tell, type Table } from '../../kernel/table'
import { ABILITY_NAMES } from '../creatures/abilities'
import type { Outcome, OutcomeOf } from '../spells/outcomes'
import { diceAt, hasDice, type Scaled } from '../spells/scaled'
import type { Working } from './working'

/** The amounts of a spell that lands: rolled once for all its targets, or called by the player. */

type Measured = Extract<Outcome, { amount: Scaled } | { does: 'grant' }> & { amount: Scaled }

const isMeasured = (outcome: Outcome): outcome is Measured =>
  'amount' in outcome && outcome.amount !== undefined

/** The outcome whose amount a player would call: the first with dice, or else the first that is not a mere bonus. */
export function leadingOutcome(outcomes: readonly Outcome[]): Measured | undefined {
  const measured = outcomes.filter(isMeasured)
  return (
    measured.find(({ amount }) => hasDice(amount)) ??
    measured.find(({ does }) => does !== 'modify' && does !== 'grant')
  )
}

export const missilesAt = ({ number }: OutcomeOf<'missiles'>, casterLevel: number): number =>
  Math.max(1, highestOf(diceAt(number, casterLevel)))

export function whatOf(outcome: Measured): string {
  if (outcome.does === 'damage') return allOf(outcome.kinds.map((kind) => kind ?? 'damage'))
  if (outcome.does === 'missiles') return outcome.kind ?? 'damage'
  if (outcome.does === 'ongoing') return `${outcome.kind ?? 'damage'} a round`
  if (outcome.does === 'modify') return `${outcome.sign > 0 ? 'to' : 'off'} ${outcome.modifier.stat}`
  if (outcome.does === 'grant') return outcome.defence
  if ('ability' in outcome)
    return `${ABILITY_NAMES[outcome.ability]} ${outcome.does === 'drain' ? 'drain' : 'damage'}`
  const words = {
    heal: 'healing',
    inflict: 'damage',
    temp: 'temporary hit points',
    mend: 'ability damage cured',
    'drain levels': 'negative levels',
  }
  return words[outcome.does]
}

/** "5d6 fire"; for missiles, all of them together. */
export function amountWords(
  outcome: Measured,
  { casterLevel, empowered, maximized }: Pick<Working, 'casterLevel' | 'empowered' | 'maximized'>,
): string {
  const { dice, plus } = diceAt(outcome.amount, casterLevel)
  const times = outcome.does === 'missiles' ? missilesAt(outcome, casterLevel) : 1
  const sum = makeDiceSum({
    dice: dice.map((die) => ({ ...die, count: die.count * times })),
    plus: plus * times,
  })
  const feats = dice.length > 0 ? [maximized && 'maximized', empowered && 'empowered'].filter(Boolean) : []
  return [`${sum} ${whatOf(outcome)}`, ...feats].join(', ')
}

/** Empower is half as much again. With Maximize it is the maximum, and half a roll. */
export function rollAmount(
  { casterLevel, empowered, maximized }: Working,
  amount: Scaled,
  dice: Dice,
): number {
  const sum = diceAt(amount, casterLevel)
  if (sum.dice.length === 0) return sum.plus
  if (maximized) return highestOf(sum) + (empowered ? Math.floor(rollSum(sum, dice) / 2) : 0)
  return Math.floor(rollSum(sum, dice) * (empowered ? 1.5 : 1))
}

/** As evenly as whole points allow. */
export const sharesOf = (amount: number, ways: number): number[] =>
  range(1, ways).map((way) => Math.floor((amount * way) / ways) - Math.floor((amount * (way - 1)) / ways))

/** Each outcome's amount; for missiles, one for each. One that has none here is left to the GM. */
export type Amounts = Map<Outcome, number[]>

/** `reached` is the outcomes that will happen to anyone. Each has dice of its own, whichever others are reached. */
export function settleAmounts(
  table: Table,
  working: Working,
  outcomes: readonly Outcome[],
  reached: readonly Outcome[],
  called: number | undefined,
): Amounts {
  const leading = leadingOutcome(reached)
  const amounts: Amounts = new Map()
  for (const outcome of reached.filter(isMeasured)) {
    const times = outcome.does === 'missiles' ? missilesAt(outcome, working.casterLevel) : 1
    const dice = diceFor(table, `outcome ${outcomes.indexOf(outcome)}`, working.caster.id)
    const isCalled = outcome === leading && called !== undefined
    if (outcome.does === 'ongoing' || (!isCalled && !working.d20)) continue
    const values = isCalled
      ? sharesOf(called, times)
      : range(1, times).map(() => rollAmount(working, outcome.amount, dice))
    amounts.set(outcome, values)
    if (outcome !== leading && !hasDice(outcome.amount)) continue
    const words = working.d20 ? amountWords(outcome, working) : whatOf(outcome)
    tell(table, {
      type: 'spellAmount',
      spell: working.spell.name,
      words,
      value: total(values),
      called: isCalled,
      leading: outcome === leading,
    })
  }
  return amounts
}
