import type { Campaign } from '../../engine/campaign'
import { numberOfId } from '../../kernel/draws'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import type { Creature } from '../creatures/model'
import { liftCondition } from '../effects/conditions'
import { effectsOn, liftEffect } from '../effects/effects'
import type { Effect } from '../effects/model'
import { stabilise } from '../health/harm'
import { drainLevels, mendAbility, restore, weaken } from '../health/weakening'
import { outcomesThat, type Outcome, type OutcomeOf } from '../spells/outcomes'
import type { Amounts } from './amounts'
import { channelEnergy, dealDamage, raiseDead } from './blows'
import { isUndead } from './defending'
import type { Verdict } from './verdicts'
import type { Working } from './working'

/** The outcomes that are over as soon as they happen. */

/** What the GM started by hand has no caster level, and no dispel touches it. */
export const dispellable = (campaign: Campaign, { id }: Creature): Effect[] =>
  effectsOn(campaign, id).filter(({ casterLevel }) => casterLevel !== undefined)

/** Against each spell on the creature, the oldest first. `most` caps the bonus; with null there is no check. */
function dispel(
  table: Table,
  { caster, casterLevel, d20 }: Working,
  creature: Creature,
  most: number | null,
): void {
  const spells = dispellable(table.campaign, creature)
  if (spells.length === 0)
    tell(table, {
      type: 'spared',
      who: person(creature),
      why: 'no spell with a known caster level is on them',
    })
  for (const effect of spells.sort((a, b) => numberOfId(a.id) - numberOfId(b.id))) {
    if (most !== null) {
      if (!d20) continue
      const die = diceFor(table, `dispel ${effect.id} ${creature.id}`, caster.id)(20)
      const check = { die, bonus: Math.min(most, casterLevel), dc: dispelDc(effect) }
      tell(table, { type: 'dispelCheck', who: person(creature), effect: effect.name, ...check })
      if (check.die + check.bonus < check.dc) continue
    }
    liftEffect(table, effect, { on: [creature.id] })
  }
}

export const dispelDc = ({ casterLevel = 0 }: Effect): number => 11 + casterLevel

function cure(table: Table, creature: Creature, { afflictions, conditions }: OutcomeOf<'cure'>): void {
  restore(table, creature, afflictions)
  liftCondition(table, creature, conditions)
}

function landAmount(table: Table, verdict: Verdict, outcome: Outcome, amount: number): void {
  const { creature } = verdict
  if (outcome.does === 'damage') dealDamage(table, verdict, outcome, amount)
  if (outcome.does === 'heal' || outcome.does === 'inflict') channelEnergy(table, verdict, outcome, amount)
  if (outcome.does === 'mend') mendAbility(table, creature, amount)
  if (outcome.does === 'drain levels') drainLevels(table, creature, amount)
  if ((outcome.does === 'weaken' || outcome.does === 'drain') && creature[outcome.ability] !== null)
    weaken(table, creature, outcome.does === 'drain' ? 'drain' : 'abilityDamage', outcome.ability, amount)
}

function landOutcome(
  table: Table,
  working: Working,
  verdict: Verdict,
  outcome: Outcome,
  amounts: Amounts,
): void {
  const { creature } = verdict
  const [amount] = amounts.get(outcome) ?? []
  if (amount !== undefined) landAmount(table, verdict, outcome, amount)
  // Its amount is the GM's to type, but any healing stops the bleeding.
  else if (outcome.does === 'heal' && !isUndead(creature)) stabilise(table, creature)
  if (outcome.does === 'cure') cure(table, creature, outcome)
  if (outcome.does === 'kill') creature.slain = true
  if (outcome.does === 'raise') raiseDead(table, creature, outcome.to)
  if (outcome.does === 'dispel') dispel(table, working, creature, outcome.most)
}

/** Someone whose other Con damage a spell could cure, and who would look to it for this too. */
const isLeftChanneled = ({ creature, outcomes }: Verdict): boolean =>
  creature.conDamage > 0 && curesOnlyOtherDamage(outcomes)

export const curesOnlyOtherDamage = (outcomes: readonly Outcome[]): boolean => {
  const cured = outcomesThat(outcomes, 'cure').flatMap(({ afflictions }) => afflictions)
  return (
    !cured.includes('channeling') &&
    (cured.includes('ability damage') || outcomesThat(outcomes, 'mend').length > 0)
  )
}

export function landInstants(table: Table, working: Working, verdict: Verdict, amounts: Amounts): void {
  for (const outcome of verdict.outcomes) landOutcome(table, working, verdict, outcome, amounts)
  if (isLeftChanneled(verdict)) tell(table, { type: 'notCured', who: person(verdict.creature) })
}
