import { waysOf } from '../../base/fudge-dice'
import { isRefusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { SPELL_LEVELS } from '../../world/spells/model'
import { degreeOf, planFudgeCast, tires, type FudgePlan } from './cast-plan'
import type { Mage } from './model'

/** In how many ways 4dF can fall. */
export const THROWS = waysOf(() => true)

export interface FudgeOdds {
  works: number
  tires: number
  passesOut: number
}

export const chanceToWork = (level: number, modifier: number): number =>
  waysOf((dice) => degreeOf(level, modifier, dice) >= 0) / THROWS

/** Exact: counted over the ways in which the throws that have not been called can fall. */
export function fudgeOdds(plan: FudgePlan, called: { roll?: number; save?: number } = {}): FudgeOdds {
  const ways = (thrown: number | undefined, holds: (dice: number) => boolean): number =>
    thrown === undefined ? waysOf(holds) : THROWS * Number(holds(thrown))
  const tiring = ways(called.roll, (dice) => tires(plan, plan.modifier.value, dice))
  return {
    works: ways(called.roll, (dice) => degreeOf(plan.level, plan.modifier.value, dice) >= 0) / THROWS,
    tires: tiring / THROWS,
    passesOut: (tiring * ways(called.save, (dice) => dice < plan.saveNeeds)) / THROWS ** 2,
  }
}

/** The highest level that the components cover and that works at least half the time, cast the mage's usual way. */
export function likelyFudgeCast(campaign: Campaign, mage: Mage): FudgePlan | undefined {
  for (const level of SPELL_LEVELS.toReversed()) {
    const plan = planFudgeCast(campaign, mage, { level })
    if (!isRefusal(plan) && plan.objections.length === 0 && fudgeOdds(plan).works >= 0.5) return plan
  }
  return undefined
}
