import { total } from '../../base/explained'
import { withoutBlanks } from '../../base/objects'
import type { Refusal } from '../../base/refusal'
import { allOf } from '../../base/words'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { crowded, tell, type Table } from '../../kernel/table'
import { hpLeft } from '../creatures/body'
import type { Creature } from '../creatures/model'
import { statOf } from '../creatures/stats'
import { reconcile } from '../health/reconcile'
import { rulesOf } from '../spells/facts'
import { chosenOutcomes, outcomesThat, type Outcome } from '../spells/outcomes'
import { leadingOutcome, partsWith, settleAmounts, type Amounts } from './amounts'
import { dealMissiles, hitPointsToLose } from './blows'
import { landInstants } from './instants'
import { landLasting } from './lasting'
import { askToReview } from './review'
import { summon } from './summoning'
import { stampOf } from './timers'
import { firstVerdict, hasEscaped, needsTouch, settleVerdicts, type Verdict } from './verdicts'
import { summons, targetsOf, type Landing, type Working } from './working'

/** The one way in which a spell that has worked comes to its result: in either system, for a foe, and from an item. */

function askTouch({ spell }: Working, touched: readonly Verdict[]): Question {
  const against = touched.map(({ creature }) => {
    const ac = statOf(creature, 'touch')
    return ac ? `${creature.name} (touch AC ${ac.value})` : creature.name
  })
  return {
    kind: 'question',
    code: 'touch',
    title: 'A touch attack',
    message: `${spell.name} works. Does it hit ${allOf(against)}?`,
    choices: [
      { label: 'It hits', answer: { missed: [] } },
      { label: 'It misses', answer: { missed: touched.map(({ creature }) => creature.id) } },
    ],
  }
}

function tellVerdict(table: Table, { creature, spared, missed, resistance, save, remarks }: Verdict): void {
  const who = person(creature)
  if (spared) tell(table, { type: 'spared', who, why: spared })
  else if (missed === true || resistance !== undefined || save !== undefined || remarks.length > 0)
    tell(table, { type: 'verdict', who, ...withoutBlanks({ missed, resistance, save, remarks }) })
}

/** What is for the caster, whoever the targets are. There is nothing to leech from those who escape. */
function withCaster(targets: Verdict[], caster: Creature, outcomes: readonly Outcome[]): Verdict[] {
  const reachesAnyone = !targets.every(hasEscaped)
  const own = outcomes.filter(({ side, does }) => side === 'caster' && (does !== 'leech' || reachesAnyone))
  if (own.length === 0) return targets
  const target = targets.find(({ creature }) => creature.id === caster.id)
  target?.outcomes.push(...own)
  return target ? targets : [...targets, { creature: caster, unwilling: false, remarks: [], outcomes: own }]
}

/** With no target, the amount is still rolled, to be reported. */
function reachedBy(
  verdicts: readonly Verdict[],
  outcomes: readonly Outcome[],
  isOnNobody: boolean,
): Outcome[] {
  const leading = isOnNobody ? leadingOutcome(outcomes) : undefined
  const reached = new Set([
    ...verdicts.flatMap((verdict) => verdict.outcomes),
    ...(leading ? partsWith(leading, outcomes) : []),
  ])
  return outcomes.filter((outcome) => reached.has(outcome))
}

/** All that is over at once. What the targets lose by it is the amount of any leech. */
function strike(
  table: Table,
  working: Working,
  verdicts: Verdict[],
  reached: Outcome[],
  amounts: Amounts,
): void {
  const told = table.events.length
  const most = verdicts.map(({ creature }) => hitPointsToLose(creature))
  for (const verdict of verdicts) {
    tellVerdict(table, verdict)
    landInstants(table, working, verdict, amounts)
    reconcile(table, verdict.creature)
  }
  for (const outcome of outcomesThat(reached, 'missiles'))
    dealMissiles(table, verdicts, outcome, amounts.get(outcome) ?? [])
  const blows = table.events.slice(told).filter((event) => event.type === 'damaged')
  const taken = verdicts.map(({ creature }, at) => {
    const dealt = total(blows.flatMap(({ who, amount }) => (who.id === creature.id ? [amount] : [])))
    return Math.min(dealt, most[at] ?? 0)
  })
  for (const outcome of outcomesThat(reached, 'leech')) amounts.set(outcome, [total(taken)])
}

function leftToGm({ d20 }: Working, targets: readonly Verdict[], outcomes: readonly Outcome[]): string[] {
  const isWasted = targets.length > 0 && targets.every(hasEscaped)
  return d20 && !isWasted ? outcomesThat(outcomes, 'note').map(({ words }) => words) : []
}

const NO_AMOUNT = 'Its amount is yours to give: type the damage or the healing, or cast it “for 7”.'

function landOutcomes(
  table: Table,
  working: Working,
  targets: Verdict[],
  outcomes: Outcome[],
  asked: Landing,
): Refusal | undefined {
  const verdicts = withCaster(targets, working.caster, outcomes)
  const reached = reachedBy(verdicts, outcomes, targets.length === 0)
  const amounts = settleAmounts(table, working, outcomes, reached, asked.called)
  strike(table, working, verdicts, reached, amounts)

  const stamp = stampOf(table, working, asked)
  if (summons(working.spell)) {
    const refusal = summon(table, working, asked, stamp)
    if (refusal) return refusal
  } else {
    const named = asked.on?.length ? asked.on : [working.caster.id]
    landLasting(table, { working, verdicts, amounts, stamp, named })
  }
  reconcile(table)

  const blows = outcomesThat(reached, 'damage', 'missiles', 'heal', 'inflict')
  if (blows.some((blow) => !amounts.has(blow))) tell(table, { type: 'leftToGm', words: NO_AMOUNT })
  for (const words of leftToGm(working, targets, outcomes)) tell(table, { type: 'leftToGm', words })
  return crowded(table.campaign.effects, 'effects')
}

/** A question leaves the dice of the cast as they fell, so nothing is rolled again when it is answered. */
export function landSpell(table: Table, working: Working, asked: Landing): Halt | undefined {
  const outcomes = chosenOutcomes(rulesOf(working.spell), asked.as)
  const targets = targetsOf(table.campaign, working.caster, working.spell, asked.on)
  const verdicts = targets.map((creature) => firstVerdict(working, creature, outcomes))
  const touched = verdicts.filter((verdict) => needsTouch(working, verdict))
  if (touched.length > 0 && !asked.missed && !asked.review) return askTouch(working, touched)

  const told = table.events.length
  const before = targets.map(hpLeft)
  settleVerdicts(table, working, verdicts, asked)
  const halt = landOutcomes(table, working, verdicts, outcomes, asked)
  if (halt) return halt
  return asked.review ? askToReview(working, verdicts, before, table.events.slice(told), asked) : undefined
}
