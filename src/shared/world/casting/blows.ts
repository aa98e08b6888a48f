import { total } from '../../base/explained'
import { count } from '../../base/words'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { ABILITIES } from '../creatures/abilities'
import { DEAD_AT, hitDiceOf, hitPointsOf, hpLeft } from '../creatures/body'
import { isCharacter, type Creature } from '../creatures/model'
import { afterSaveForHalf, heal, wound } from '../health/harm'
import { bringToOne } from '../health/weakening'
import type { Outcome, OutcomeOf } from '../spells/outcomes'
import { sharesOf } from './amounts'
import { canBeRaised, isUndead, NOT_DEAD } from './defending'
import { isHalvedBySave, type Verdict } from './verdicts'

/** What a spell does to hit points. */

/** What is left of an amount after the save, and evasion. */
function afterSave(
  { creature, save }: Verdict,
  outcome: Outcome,
  amount: number,
): { amount: number; notes: string[] } {
  if (!save || !isHalvedBySave(outcome)) return { amount, notes: [] }
  return afterSaveForHalf(creature, amount, { held: save.held, isReflex: save.name === 'Reflex' })
}

export function dealDamage(
  table: Table,
  verdict: Verdict,
  outcome: OutcomeOf<'damage'>,
  rolled: number,
): void {
  const { amount, notes } = afterSave(verdict, outcome, rolled)
  const shares = sharesOf(amount, outcome.kinds.length)
  outcome.kinds.forEach((kind, at) =>
    wound(table, verdict.creature, { amount: shares[at] ?? 0, kind, notes: [...notes] }),
  )
}

/** A cure heals the living and harms the undead; an inflict does the reverse. */
export function channelEnergy(
  table: Table,
  verdict: Verdict,
  outcome: OutcomeOf<'heal' | 'inflict'>,
  rolled: number,
): void {
  const { creature } = verdict
  const { amount, notes } = afterSave(verdict, outcome, rolled)
  const reversed = isUndead(creature) ? ['reversed for the undead'] : []
  const harms = (outcome.does === 'heal') === isUndead(creature)
  const most = outcome.spares ? Math.max(0, (hpLeft(creature) ?? Infinity) - 1) : Infinity
  if (!harms) heal(table, creature, amount, [...notes, ...reversed])
  else
    wound(table, creature, {
      amount: Math.min(amount, most),
      notes: [...notes, ...reversed, ...(amount > most ? ['it leaves 1 hit point'] : [])],
    })
}

/** They are dealt round the targets in order. Each that is of an energy meets resistance on its own. */
export function dealMissiles(
  table: Table,
  verdicts: readonly Verdict[],
  outcome: OutcomeOf<'missiles'>,
  amounts: readonly number[],
): void {
  const { kind } = outcome
  verdicts.forEach(({ creature, outcomes }, place) => {
    const own = amounts.filter((_, missile) => missile % verdicts.length === place)
    if (!outcomes.includes(outcome) || own.length === 0) return
    if (kind) for (const amount of own) wound(table, creature, { amount, kind })
    else wound(table, creature, { amount: total(own), notes: [count(own.length, 'missile')] })
  })
}

/** Enough to kill it. */
export const hitPointsToLose = (creature: Creature): number => (hpLeft(creature) ?? Infinity) - DEAD_AT

export function raiseDead(table: Table, creature: Creature, to: OutcomeOf<'raise'>['to']): void {
  if (!canBeRaised(creature)) {
    tell(table, { type: 'spared', who: person(creature), why: NOT_DEAD })
    return
  }
  delete creature.slain
  delete creature.negativeLevels
  delete creature.nonlethal
  delete creature.burns
  if (!isCharacter(creature)) delete creature.down
  for (const ability of ABILITIES) bringToOne(creature, ability)
  const max = hitPointsOf(creature)?.max.value
  const hp = { full: Infinity, '1': 1, '1/hd': hitDiceOf(creature) ?? 1 }[to]
  creature.wounds = Math.max(0, (max ?? 0) - hp)
  tell(table, { type: 'raised', who: person(creature), hp: hpLeft(creature) })
}
