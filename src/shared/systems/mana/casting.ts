import { z } from 'zod'
import { saves, savingFaces } from '../../base/d20'
import { d20 } from '../../base/fields'
import { isRefusal } from '../../base/refusal'
import { percent } from '../../base/words'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { diceFor, tell, type Table } from '../../kernel/table'
import { rouseToCast } from '../../world/activity/tasks'
import { castFields, readyToCast, spendCastingTime, withRecent } from '../../world/casting/casting'
import { cureWith } from '../../world/casting/cures'
import { peopleOf } from '../../world/creatures/people'
import { startSpellEffect } from '../../world/effects/effects'
import { damageCon } from '../../world/health/harm'
import { castChoices, oddsOf, planCast, type CastPlan } from './cast-plan'
import { EXTEND } from './metamagic'
import type { ManaCharacter } from './model'
import { pay } from './payment'
import { manaOf } from './pool'

export const castRequest = castChoices.extend({
  ...castFields,
  roll: d20.optional(),
  save: d20.optional(),
  /** The answer to "this could kill". */
  confirmed: z.boolean().optional(),
})
type CastRequest = z.output<typeof castRequest>

function couldKill(
  caster: ManaCharacter,
  plan: CastPlan,
  typedTotal: number | undefined,
  save?: number,
): Question | undefined {
  const mayFail = (typedTotal ?? 1 + plan.check.value) < plan.dc
  const mayNotSave = !saves(save ?? 1, plan.fortitude.value, plan.channelingDc.value)
  if (!plan.lethal || !mayFail || !mayNotSave) return undefined
  const chance =
    typedTotal === undefined && save === undefined ? ` The chance is ${percent(oddsOf(plan).death)}.` : ''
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
    die: { field: 'save', dice: 'd20', needs: 21 - savingFaces(fortitude.value, channelingDc.value) },
  }
}

export function cast(table: Table, caster: ManaCharacter, asked: CastRequest): Halt | undefined {
  const { campaign } = table
  const plan = planCast(campaign, caster, asked)
  if (isRefusal(plan)) return plan

  const typedTotal = asked.roll === undefined ? asked.total : asked.roll + plan.check.value
  const halt =
    readyToCast(table, asked, plan.objections) ??
    (asked.confirmed ? undefined : couldKill(caster, plan, typedTotal, asked.save))
  if (halt) return halt

  // Before any die, so that a sitting is asked about before the save is.
  rouseToCast(table, caster)
  const total = typedTotal ?? diceFor(table, 'casting', caster.id)(20) + plan.check.value
  const worked = total >= plan.dc
  const atRisk = !worked && plan.level.value > 0
  // Whoever threw a real die for the check will want to throw the save too.
  if (atRisk && typedTotal !== undefined && asked.save === undefined && !asked.rollSave)
    return askForSave(caster, plan)
  const save = atRisk ? (asked.save ?? diceFor(table, 'channeling', caster.id)(20)) : null

  pay(campaign, caster, plan.payment)
  if (plan.spell) caster.magic.recent = withRecent(caster.magic.recent, plan.spell.name)

  spendCastingTime(table, caster, asked.taking)

  const { fortitude, channelingDc, payment } = plan
  const saved = save === null || saves(save, fortitude.value, channelingDc.value)
  tell(table, {
    type: 'cast',
    who: person(caster),
    on: peopleOf(campaign, asked.on ?? []),
    spell: plan.spell?.name ?? null,
    feats: plan.feats,
    level: plan.level.value,
    cost: plan.cost,
    gems: payment.gems.map(({ gem, points }) => ({ name: gem.name, points })),
    adder: payment.adder?.name ?? null,
    manaLeft: manaOf(caster),
    check: { total, bonus: asked.total === undefined ? plan.check.value : null, dc: plan.dc },
    chance: oddsOf(plan).works,
    worked,
    saveDc: plan.spell?.save === '' ? null : plan.saveDc.value,
    channeling: save === null ? null : { roll: save, bonus: fortitude.value, dc: channelingDc.value, saved },
  })
  if (!saved) damageCon(table, caster, plan.level.value)
  if (!worked || !plan.spell) return undefined
  const targets = asked.on ?? [caster.id]
  cureWith(table, plan.spell, targets)
  const stretch = plan.feats.includes(EXTEND) ? 2 : 1
  startSpellEffect(table, plan.spell, {
    caster: caster.id,
    targets,
    casterLevel: plan.calling.casterLevel,
    stretch,
    hidden: asked.hidden,
  })
  return undefined
}
