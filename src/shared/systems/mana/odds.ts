import { z } from 'zod'
import { passingFaces, saves, savingFaces } from '../../base/d20'
import { d20, whole } from '../../base/fields'
import type { RealDie } from '../../base/typed-dice'
import { castFields } from '../../world/casting/casting'
import type { CastPlan } from './cast-plan'
import { chanceToKeep } from './losing'

export interface Odds {
  /** Before the casting check, and so without harm. */
  lost: number
  works: number
  /** Of Con damage, whether or not it kills. */
  harm: number
  death: number
}

/** What the GM has said of the dice. */
export const calledDice = z
  .object({
    roll: d20,
    total: castFields.total.unwrap(),
    save: d20,
    saveTotal: whole('The save’s total', -100, 300),
    concentration: d20,
    concentrationTotal: whole('The Concentration total', -100, 300),
    /** To a counterspell, or any other cause. */
    lost: z.boolean(),
  })
  .partial()
export type CalledDice = z.output<typeof calledDice>

/** Undefined while the die is still to be thrown. */
export const calledTotal = ({ check }: CastPlan, { roll, total }: CalledDice): number | undefined =>
  roll === undefined ? total : roll + check.value

/** Undefined while the die is still to be thrown. A called total has no natural 1 or 20. */
export function calledSave(
  { fortitude, channelingDc }: CastPlan,
  { save, saveTotal }: CalledDice,
): boolean | undefined {
  if (save !== undefined) return saves(save, fortitude.value, channelingDc.value)
  return saveTotal === undefined ? undefined : saveTotal >= channelingDc.value
}

export const calledConcentration = ({ concentration, concentrationTotal }: CalledDice): RealDie => ({
  roll: concentration,
  total: concentrationTotal,
})

/** Exact: counted over the ways in which the dice that have not been called can fall. */
export function oddsOf(plan: CastPlan, called: CalledDice = {}): Odds {
  const { check, dc, level, fortitude, channelingDc, lethal, hazards } = plan
  const kept = called.lost ? 0 : chanceToKeep(hazards, calledConcentration(called))

  // On how many of its 20 faces each die succeeds. One that has been called does so on all, or on none.
  const sum = calledTotal(plan, called)
  const working = sum === undefined ? passingFaces(check.value, dc) : 20 * Number(sum >= dc)
  const saved = calledSave(plan, called)
  const saving = saved === undefined ? savingFaces(fortitude.value, channelingDc.value) : 20 * Number(saved)

  const harm = level.value > 0 ? (kept * (20 - working) * (20 - saving)) / 400 : 0
  return { lost: 1 - kept, works: (kept * working) / 20, harm, death: lethal ? harm : 0 }
}
