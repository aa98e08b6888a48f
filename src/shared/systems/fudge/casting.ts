import { z } from 'zod'
import { fudgeThrow, sumOfThrow, throwFaces, type FudgeThrow } from '../../base/fudge-dice'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { MINUTE } from '../../base/units'
import { figure, signed } from '../../base/words'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { diceFor, tell, type Table } from '../../kernel/table'
import { rouseToCast, startTask } from '../../world/activity/tasks'
import { advanceTo } from '../../world/advance/advance'
import { castFields, readyToCast, spendCastingTime, withRecent } from '../../world/casting/casting'
import { cureWith } from '../../world/casting/cures'
import { peopleOf } from '../../world/creatures/people'
import { startSpellEffect } from '../../world/effects/effects'
import { isRunning } from '../../world/initiative/model'
import { findSpell } from '../../world/spells/catalogue'
import {
  chanceToWork,
  degreeOf,
  fudgeChoices,
  planFudgeCast,
  targetOf,
  tires,
  type FudgePlan,
} from './cast-plan'
import { tire } from './fatigue'
import type { Attempt, Mage } from './model'
import { isRitual } from './ways'

export const RITUAL = 10 * MINUTE

export const fudgeRequest = fudgeChoices.extend({
  ...castFields,
  roll: fudgeThrow.optional(),
  save: fudgeThrow.optional(),
  /** Leaves a ritual running instead of moving the clock to its end. */
  later: z.boolean().optional(),
})
type FudgeRequest = z.output<typeof fudgeRequest>

/** A called total is turned back into its dice, since what they show decides whether the cast tires. */
function typedRoll({ roll, total }: FudgeRequest, { modifier }: FudgePlan): FudgeThrow | undefined | Refusal {
  if (total === undefined) return roll
  const dice = total - modifier.value
  const range = `${figure(modifier.value - 4)} to ${figure(modifier.value + 4)}`
  return Math.abs(dice) <= 4
    ? dice
    : refuse('range', `At ${signed(modifier.value)}, the total runs from ${range}.`)
}

const askForSave = (mage: Mage, { saveNeeds }: FudgePlan): Question => ({
  kind: 'question',
  code: 'save',
  title: 'One more roll',
  message: `The cast tires ${mage.name}: an endurance check, or pass out.`,
  choices: [{ label: 'Roll', answer: { rollSave: true } }],
  die: { field: 'save', dice: '4dF', needs: saveNeeds },
})

function spend({ magic }: Mage, cost: number): void {
  magic.components = Math.max(0, magic.components - cost)
}

/** The spell resolves first, and then the mage tires. */
export function resolve(table: Table, mage: Mage, attempt: Attempt): void {
  const { campaign } = table
  const { level, modifier, roll, on, owing } = attempt
  const degree = degreeOf(level, modifier, sumOfThrow(roll))
  const worked = degree >= 0
  if (worked && owing) spend(mage, attempt.cost)
  tell(table, {
    type: 'fudgeCast',
    who: person(mage),
    on: peopleOf(campaign, on),
    spell: attempt.spell,
    level,
    way: attempt.way,
    roll,
    modifier,
    target: targetOf(level),
    degree,
    chance: chanceToWork(level, modifier),
    spent: worked || !owing ? attempt.cost : 0,
    components: mage.magic.components,
  })
  const spell = worked && attempt.spell !== null ? findSpell(campaign, attempt.spell) : undefined
  if (spell) {
    const targets = on.length > 0 ? on : [mage.id]
    cureWith(table, spell, targets)
    startSpellEffect(table, spell, {
      caster: mage.id,
      targets,
      casterLevel: Math.max(1, mage.magic.thaumatology),
      hidden: attempt.hidden,
    })
  }
  if (attempt.save !== null) tire(table, mage, attempt.save)
}

export function castFudge(table: Table, mage: Mage, asked: FudgeRequest): Halt | undefined {
  const { campaign } = table
  const plan = planFudgeCast(campaign, mage, asked)
  if (isRefusal(plan)) return plan
  const ritual = isRitual(plan.way)
  const seconds = ritual ? (asked.taking ?? RITUAL) : asked.taking
  const typed = typedRoll(asked, plan)
  if (isRefusal(typed)) return typed
  const halt = readyToCast(
    table,
    { ...asked, taking: seconds, fight: ritual ? 'keep' : asked.fight },
    plan.objections,
  )
  if (halt) return halt

  const roll = typed ?? throwFaces(diceFor(table, 'casting', mage.id))
  const tiring = tires(plan, plan.modifier.value, sumOfThrow(roll))
  if (tiring && typed !== undefined && asked.save === undefined && !asked.rollSave)
    return askForSave(mage, plan)
  const { level, way, cost } = plan
  const owing = campaign.rules.fudge.components === 'onSuccess'
  const save = tiring ? (asked.save ?? throwFaces(diceFor(table, 'endurance', mage.id))) : null
  const attempt = {
    spell: plan.spell?.name ?? null,
    level,
    way,
    on: asked.on ?? [],
    roll,
    modifier: plan.modifier.value,
    save,
    cost,
    owing,
    hidden: asked.hidden,
  }

  if (!owing) spend(mage, cost)
  if (plan.spell) mage.magic.recent = withRecent(mage.magic.recent, plan.spell.name)
  if (ritual) {
    // A task's label is in the handouts.
    const label = asked.hidden ? 'a ritual' : `a ritual of ${attempt.spell ?? `level ${level}`}`
    startTask(table, mage, {
      label: `working ${label}`,
      seconds: seconds ?? RITUAL,
      pace: 'hours',
      work: { kind: 'ritual', attempt },
    })
    if (!asked.later && !isRunning(campaign.fight))
      advanceTo(table, campaign.clock + (seconds ?? RITUAL), true)
    return undefined
  }
  rouseToCast(table, mage)
  spendCastingTime(table, mage, seconds)
  resolve(table, mage, attempt)
  return undefined
}
