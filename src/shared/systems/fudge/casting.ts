import { z } from 'zod'
import { calledTotal, type Id } from '../../base/fields'
import { fudgeThrow, sumOfThrow, throwFaces, type FudgeThrow } from '../../base/fudge-dice'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { MINUTE } from '../../base/units'
import { figure, percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { PlainCommand } from '../../engine/commands'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { diceFor, tell, type Table } from '../../kernel/table'
import { rouseToCast, startTask } from '../../world/activity/tasks'
import { advanceTo } from '../../world/advance/advance'
import { foretellResult } from '../../world/casting/card'
import { castFields, readyToCast, spendCastingTime, withRecent } from '../../world/casting/casting'
import { cannotLand } from '../../world/casting/checks'
import { landSpell } from '../../world/casting/land'
import { rollLengths } from '../../world/casting/timers'
import type { Landing } from '../../world/casting/working'
import { peopleOf } from '../../world/creatures/people'
import { isRunning } from '../../world/initiative/model'
import { findSpell } from '../../world/spells/catalogue'
import {
  degreeOf,
  fudgeChoices,
  fudgeWorking,
  planFudgeCast,
  targetOf,
  tires,
  type FudgePlan,
} from './cast-plan'
import { enduranceBonus, tire } from './fatigue'
import { isMage, type Attempt, type Mage } from './model'
import { chanceToWork, fudgeOdds } from './odds'
import { isRitual, WAY_NAMES } from './ways'

export const RITUAL = 10 * MINUTE

export const fudgeRequest = fudgeChoices.extend({
  ...castFields,
  roll: fudgeThrow.optional(),
  save: fudgeThrow.optional(),
  saveTotal: calledTotal.optional(),
  /** Leaves a ritual running instead of moving the clock to its end. */
  later: z.boolean().optional(),
})
type FudgeRequest = z.output<typeof fudgeRequest>

/** A called total is turned back into its dice, since what they show decides whether the cast tires. */
function diceOfTotal(total: number, modifier: number): number | Refusal {
  const range = `${figure(modifier - 4)} to ${figure(modifier + 4)}`
  return Math.abs(total - modifier) <= 4
    ? total - modifier
    : refuse('range', `At ${signed(modifier)}, the total runs from ${range}.`)
}

const typedRoll = (
  { roll, total }: FudgeRequest,
  { modifier }: FudgePlan,
): FudgeThrow | undefined | Refusal => (total === undefined ? roll : diceOfTotal(total, modifier.value))

const typedSave = (
  { rules }: Campaign,
  mage: Mage,
  { save, saveTotal }: FudgeRequest,
): FudgeThrow | undefined | Refusal =>
  saveTotal === undefined ? save : diceOfTotal(saveTotal, enduranceBonus(rules.fudge, mage))

const askForSave = (mage: Mage, { saveNeeds }: FudgePlan): Question => ({
  kind: 'question',
  code: 'save',
  title: 'One more roll',
  message: `The cast tires ${mage.name}: an endurance check, or pass out.`,
  choices: [{ label: 'Roll', answer: { rollSave: true } }],
  die: { field: 'save', name: 'endurance check', dice: '4dF', needs: saveNeeds },
})

function spend({ magic }: Mage, cost: number): void {
  magic.components = Math.max(0, magic.components - cost)
}

/** The spell resolves first, and then the mage tires. */
export function resolve(table: Table, mage: Mage, attempt: Attempt): Halt | undefined {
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
  const halt =
    spell &&
    landSpell(
      table,
      { ...fudgeWorking(mage, spell), lengths: attempt.lengths },
      { ...attempt.landing, on, hidden: attempt.hidden },
    )
  if (attempt.save !== null) tire(table, mage, attempt.save)
  return halt
}

/** A ritual lands when its time is up, with nobody there to be asked. */
function landingOf(
  { called, saved, resisted, missed, marks, as, count, review }: FudgeRequest,
  ritual: boolean,
): Landing {
  const said = withoutBlanks({ called, as, count })
  return ritual
    ? {
        ...said,
        ...(saved && { saved }),
        ...(resisted && { resisted }),
        ...(marks && { marks }),
        missed: missed ?? [],
      }
    : { ...said, saved, resisted, missed, marks, review }
}

/** Everyone whom a running ritual names, under the ids that they have in another campaign. */
export function carryAttempt(attempt: Attempt, newId: (id: Id) => Id): void {
  const { landing = {} } = attempt
  attempt.on = attempt.on.map(newId)
  for (const list of ['saved', 'resisted', 'missed'] as const) landing[list] &&= landing[list].map(newId)
  landing.marks &&= Object.fromEntries(Object.entries(landing.marks).map(([id, mark]) => [newId(id), mark]))
}

/** Outside a fight the clock moves to its end, unless it is left for `later`. */
function startRitual(table: Table, mage: Mage, attempt: Attempt, asked: FudgeRequest): void {
  const { campaign } = table
  const seconds = asked.taking ?? RITUAL
  // A task's label is in the handouts.
  const ritual = asked.hidden ? 'a ritual' : `a ritual of ${attempt.spell ?? `level ${attempt.level}`}`
  startTask(table, mage, {
    label: `working ${ritual}`,
    seconds,
    pace: 'hours',
    work: { kind: 'ritual', attempt },
  })
  if (!asked.later && !isRunning(campaign.fight)) advanceTo(table, campaign.clock + seconds, true)
}

export function castFudge(table: Table, mage: Mage, asked: FudgeRequest): Halt | undefined {
  const { campaign } = table
  const plan = planFudgeCast(campaign, mage, asked)
  if (isRefusal(plan)) return plan
  const ritual = isRitual(plan.way)
  const seconds = ritual ? (asked.taking ?? RITUAL) : asked.taking
  const typed = typedRoll(asked, plan)
  if (isRefusal(typed)) return typed
  const calledSave = typedSave(campaign, mage, asked)
  if (isRefusal(calledSave)) return calledSave
  const halt =
    cannotLand(campaign, mage, plan.spell, asked, false) ??
    readyToCast(table, { ...asked, taking: seconds, fight: ritual ? 'keep' : asked.fight }, plan.objections)
  if (halt) return halt

  const roll = typed ?? throwFaces(diceFor(table, 'casting', mage.id))
  const tiring = tires(plan, plan.modifier.value, sumOfThrow(roll))
  if (tiring && typed !== undefined && calledSave === undefined && !asked.rollSave)
    return askForSave(mage, plan)
  const { level, way, cost } = plan
  const owing = campaign.rules.fudge.components === 'onSuccess'
  const save = tiring ? (calledSave ?? throwFaces(diceFor(table, 'endurance', mage.id))) : null
  const attempt: Attempt = {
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
    landing: landingOf(asked, ritual),
    lengths: ritual && plan.spell ? rollLengths(table, fudgeWorking(mage, plan.spell)) : undefined,
  }

  if (!owing) spend(mage, cost)
  if (plan.spell) mage.magic.recent = withRecent(mage.magic.recent, plan.spell.name)
  if (ritual) {
    startRitual(table, mage, attempt, asked)
    return undefined
  }
  rouseToCast(table, mage)
  spendCastingTime(table, mage, seconds)
  return resolve(table, mage, attempt)
}

export function foretellFudgeCast(campaign: Campaign, command: PlainCommand): string[] {
  if (command.type !== 'castFudge') return []
  const mage = campaign.characters[command.who]
  if (!mage || !isMage(mage)) return []
  const plan = planFudgeCast(campaign, mage, command)
  if (isRefusal(plan)) return []
  const roll = typedRoll(command, plan)
  const save = typedSave(campaign, mage, command)
  if (isRefusal(roll) || isRefusal(save)) return []
  const sum = (thrown?: FudgeThrow): number | undefined =>
    thrown === undefined ? undefined : sumOfThrow(thrown)
  const { works, passesOut } = fudgeOdds(plan, { roll: sum(roll), save: sum(save) })
  const spell = plan.spell?.name ?? `a level ${plan.level} spell`
  return [
    `${mage.name} casts ${spell} ${WAY_NAMES[plan.way]}: ${plan.cost}d; ${percent(works)} works, ${percent(passesOut)} passes out.`,
    ...(plan.spell && works > 0 ? foretellResult(campaign, fudgeWorking(mage, plan.spell), command) : []),
  ]
}
