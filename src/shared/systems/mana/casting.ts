import { z } from 'zod'
import { saves, savingFaces } from '../../base/d20'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse } from '../../base/refusal'
import { percent } from '../../base/words'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { diceFor, tell, type Table } from '../../kernel/table'
import { rouseToCast } from '../../world/activity/tasks'
import { castFields, readyToCast, spendCastingTime, withRecent } from '../../world/casting/casting'
import { cannotLand } from '../../world/casting/checks'
import { landSpell } from '../../world/casting/land'
import { hpLeft, isDisabled } from '../../world/creatures/body'
import { peopleOf } from '../../world/creatures/people'
import { wound } from '../../world/health/harm'
import { damageByChanneling } from '../../world/health/weakening'
import { costWords } from '../../world/spells/facts'
import { castChoices, planCast, workingOf, type CastPlan } from './cast-plan'
import type { CastEvent } from './events'
import { runHazards } from './losing'
import type { ManaCharacter } from './model'
import { calledConcentration, calledDice, calledSave, calledTotal, oddsOf, type CalledDice } from './odds'
import { pay } from './payment'
import { manaOf } from './pool'

export const castRequest = castChoices.extend({
  ...castFields,
  ...calledDice.shape,
  /** The answer to "this could kill". */
  confirmed: z.boolean().optional(),
})
type CastRequest = z.output<typeof castRequest>

const NO_CONCENTRATION = refuse(
  'noCheck',
  'This cast needs no Concentration check. Add “defensively” or “hurt 7” for one.',
)

function couldKill(caster: ManaCharacter, plan: CastPlan, called: CalledDice): Question | undefined {
  const { death } = oddsOf(plan, called)
  if (death === 0) return undefined
  const chance = death < 1 ? ` The chance is ${percent(death)}.` : ''
  return {
    kind: 'question',
    code: 'couldKill',
    title: 'This could kill',
    grave: true,
    message: `This cast could kill ${caster.name}: ${plan.level.value} Con damage would be fatal.${chance}`,
    choices: [{ label: 'Cast it', answer: { confirmed: true } }],
  }
}

function askForSave(caster: ManaCharacter, { fortitude, channelingDc, level }: CastPlan): Question {
  return {
    kind: 'question',
    code: 'save',
    title: 'One more roll',
    message: `The spell fails. ${caster.name} must make a Fortitude save, DC ${channelingDc.value}, or take ${level.value} Con damage.`,
    choices: [{ label: 'Roll', answer: { rollSave: true } }],
    die: {
      field: 'save',
      name: 'save',
      dice: 'd20',
      needs: 21 - savingFaces(fortitude.value, channelingDc.value),
    },
  }
}

type Paid = Pick<
  CastEvent,
  'who' | 'on' | 'spell' | 'feats' | 'level' | 'cost' | 'gems' | 'adder' | 'manaLeft' | 'chance'
>

/** Spends the mana and the time, whatever comes of the cast. */
function payFor(table: Table, caster: ManaCharacter, plan: CastPlan, asked: CastRequest): Paid {
  const { campaign } = table
  const { payment, spell } = plan
  pay(campaign, caster, payment)
  if (spell) caster.magic.recent = withRecent(caster.magic.recent, spell.name)
  spendCastingTime(table, caster, asked.taking)
  return {
    who: person(caster),
    on: peopleOf(campaign, asked.on ?? []),
    spell: spell?.name ?? null,
    feats: plan.feats,
    level: plan.level.value,
    cost: plan.cost,
    gems: payment.gems.map(({ gem, points }) => ({ name: gem.name, points })),
    adder: payment.adder?.name ?? null,
    manaLeft: manaOf(caster),
    chance: oddsOf(plan).works,
  }
}

function channel(
  table: Table,
  caster: ManaCharacter,
  plan: CastPlan,
  asked: CastRequest,
): CastEvent['channeling'] {
  const [bonus, dc] = [plan.fortitude.value, plan.channelingDc.value]
  const roll =
    asked.save ??
    (asked.saveTotal === undefined ? diceFor(table, 'channeling', caster.id)(20) : asked.saveTotal - bonus)
  return {
    roll,
    bonus,
    dc,
    saved: calledSave(plan, asked) ?? saves(roll, bonus, dc),
    ...(asked.saveTotal !== undefined && { called: true }),
  }
}

/** The casting check, and all that follows from it. `kept` is the rolls that the spell has survived. */
function check(
  table: Table,
  caster: ManaCharacter,
  plan: CastPlan,
  asked: CastRequest,
  kept: string[],
): Halt | undefined {
  const typedTotal = calledTotal(plan, asked)
  const total = typedTotal ?? diceFor(table, 'casting', caster.id)(20) + plan.check.value
  const worked = total >= plan.dc
  const atRisk = !worked && plan.level.value > 0
  // Whoever threw a real die for the check will want to throw the save too.
  if (atRisk && typedTotal !== undefined && calledSave(plan, asked) === undefined && !asked.rollSave)
    return askForSave(caster, plan)
  const channeling = atRisk ? channel(table, caster, plan, asked) : null
  tell(table, {
    type: 'cast',
    ...payFor(table, caster, plan, asked),
    check: { total, bonus: asked.total === undefined ? plan.check.value : null, dc: plan.dc },
    worked,
    saveDc: plan.spell?.save === '' ? null : plan.saveDc.value,
    channeling,
    ...withoutBlanks({ kept }),
  })
  if (channeling?.saved === false) damageByChanneling(table, caster, plan.level.value)
  const working = worked ? workingOf(caster, plan) : null
  return working ? landSpell(table, working, asked) : undefined
}

export function cast(table: Table, caster: ManaCharacter, request: CastRequest): Halt | undefined {
  const { campaign } = table
  const plan = planCast(campaign, caster, request)
  if (isRefusal(plan)) return plan
  const asked = { ...request, taking: request.taking ?? plan.seconds }
  const callsConcentration = (asked.concentration ?? asked.concentrationTotal) !== undefined
  if (callsConcentration && !plan.hazards.some((hazard) => 'dc' in hazard)) return NO_CONCENTRATION
  const unready =
    cannotLand(campaign, caster, plan.spell, asked) ??
    readyToCast(table, asked, plan.objections) ??
    (asked.confirmed ? undefined : couldKill(caster, plan, asked))
  if (unready) return unready

  // Before any die, so that a sitting is asked about before the save is.
  rouseToCast(table, caster)
  const wasDisabled = isDisabled(caster)
  const { rolls, lostTo } = asked.lost
    ? { rolls: [], lostTo: null }
    : runHazards(table, caster.id, plan.hazards, calledConcentration(asked))
  if (lostTo === undefined) {
    const halt = check(table, caster, plan, asked, rolls)
    if (halt) return halt
  } else tell(table, { type: 'spellLost', ...payFor(table, caster, plan, asked), lostTo, rolls })

  const costs = plan.spell ? costWords(plan.spell) : []
  if (plan.spell && costs.length > 0) tell(table, { type: 'spellCost', spell: plan.spell.name, costs })
  if (wasDisabled && (hpLeft(caster) ?? 0) <= 0)
    wound(table, caster, { amount: 1, notes: ['for casting at 0 hit points'] })
  return undefined
}
