import { dequal } from 'dequal'
import type { Dice } from '../../base/dice'
import { highestOf, makeDiceSum, rollSum, type DiceSum } from '../../base/dice-sum'
import { total } from '../../base/explained'
import { range } from '../../base/range'
import { diceFor, tell, type Table } from '../../kernel/table'
import { ABILITY_NAMES } from '../creatures/abilities'
import { outcomesThat, type Outcome, type OutcomeOf } from '../spells/outcomes'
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

const missilesAt = ({ number }: OutcomeOf<'missiles'>, casterLevel: number): number =>
  Math.max(1, highestOf(diceAt(number, casterLevel)))

const timesOf = (outcome: Measured, casterLevel: number): number =>
  outcome.does === 'missiles' ? missilesAt(outcome, casterLevel) : 1

/** The outcomes that make one amount with this one, as Ice Storm's hail and cold do. It is among them. */
export function partsWith(outcome: Measured, outcomes: readonly Outcome[]): Measured[] {
  if (outcome.does !== 'damage') return [outcome]
  const guardOf = ({ save, side, filters }: Outcome): unknown[] => [save, side, filters]
  return outcomesThat(outcomes, 'damage').filter((other) => dequal(guardOf(other), guardOf(outcome)))
}

function damageWords({ kinds }: OutcomeOf<'damage'>): string {
  const named = kinds.filter((kind) => kind !== undefined)
  if (named.length === 0) return 'damage'
  return named.length < kinds.length ? `damage, half of it ${named.join()}` : named.join(' and ')
}

const PLAIN_WORDS = {
  heal: 'healing',
  inflict: 'damage',
  temp: 'temporary hit points',
  mend: 'ability damage cured',
  'drain levels': 'negative levels',
}

export function whatOf(outcome: Measured): string {
  if (outcome.does === 'damage') return damageWords(outcome)
  if (outcome.does === 'missiles') return outcome.kind ?? 'damage'
  if (outcome.does === 'ongoing') return `${outcome.kind ?? 'damage'} a round`
  if (outcome.does === 'modify') return `${outcome.sign > 0 ? 'to' : 'off'} ${outcome.modifier.stat}`
  if (outcome.does === 'grant') return outcome.defence
  if ('ability' in outcome)
    return `${ABILITY_NAMES[outcome.ability]} ${outcome.does === 'drain' ? 'drain' : 'damage'}`
  return PLAIN_WORDS[outcome.does]
}

/** For missiles, all of them together. */
function diceOf(outcome: Measured, casterLevel: number): DiceSum {
  const { dice, plus } = diceAt(outcome.amount, casterLevel)
  const times = timesOf(outcome, casterLevel)
  return { dice: dice.map((die) => ({ ...die, count: die.count * times })), plus: plus * times }
}

/** "5d6 fire, empowered" */
export function amountWords(parts: readonly Measured[], hands: Omit<Working, 'caster'>): string {
  const { casterLevel, empowered, maximized } = hands
  const sums = parts.map((part) => `${makeDiceSum(diceOf(part, casterLevel))} ${whatOf(part)}`)
  const varies = parts.some(({ amount }) => hasDice(amount))
  const feats = varies ? [maximized && 'maximized', empowered && 'empowered'].filter(Boolean) : []
  return [sums.join(' and '), ...feats].join(', ')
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

/** In proportion to the weights, as nearly as whole points allow. */
function sharesBy(amount: number, weights: readonly number[]): number[] {
  const upTo = (place: number): number =>
    Math.floor((amount * total(weights.slice(0, place))) / total(weights))
  return weights.map((_, place) => upTo(place + 1) - upTo(place))
}

export const sharesOf = (amount: number, ways: number): number[] =>
  sharesBy(
    amount,
    range(1, ways).map(() => 1),
  )

/** Each outcome's amount; for missiles, one for each. One that has none here is left to the GM. */
export type Amounts = Map<Outcome, number[]>

function calledAmounts({ casterLevel }: Working, parts: readonly Measured[], called: number): Amounts {
  const shares = sharesBy(
    called,
    parts.map((part) => Math.max(1, highestOf(diceOf(part, casterLevel)))),
  )
  return new Map(parts.map((part, at) => [part, sharesOf(shares[at] ?? 0, timesOf(part, casterLevel))]))
}

/** Each outcome has dice of its own, whichever others are reached. Damage that goes on is rolled round by round. */
function rolledAmounts(
  table: Table,
  working: Working,
  outcomes: readonly Outcome[],
  parts: readonly Measured[],
): Amounts {
  const { caster, casterLevel, d20 } = working
  const rolled = parts.filter(({ does }) => d20 && does !== 'ongoing')
  return new Map(
    rolled.map((part) => {
      const dice = diceFor(table, `outcome ${outcomes.indexOf(part)}`, caster.id)
      return [part, range(1, timesOf(part, casterLevel)).map(() => rollAmount(working, part.amount, dice))]
    }),
  )
}

/** `reached` is the outcomes that will happen to anyone. */
export function settleAmounts(
  table: Table,
  working: Working,
  outcomes: readonly Outcome[],
  reached: readonly Outcome[],
  called: number | undefined,
): Amounts {
  const amounts: Amounts = new Map()
  for (const outcome of reached.filter(isMeasured)) {
    if (amounts.has(outcome)) continue
    const parts = partsWith(outcome, reached)
    const leading = parts.some((part) => part === leadingOutcome(reached))
    const isCalled = leading && called !== undefined
    const own = isCalled
      ? calledAmounts(working, parts, called)
      : rolledAmounts(table, working, outcomes, parts)
    for (const [part, values] of own) amounts.set(part, values)
    if (own.size === 0 || !(leading || hasDice(outcome.amount))) continue
    tell(table, {
      type: 'spellAmount',
      spell: working.spell.name,
      words: working.d20 ? amountWords(parts, working) : parts.map(whatOf).join(' and '),
      value: total([...own.values()].flat()),
      called: isCalled,
      leading,
    })
  }
  return amounts
}
