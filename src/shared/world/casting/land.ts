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
import { leadingOutcome, settleAmounts } from './amounts'
import { dealMissiles } from './blows'
import { landInstants } from './instants'
import { landLasting, stampOf } from './lasting'
import { askToReview } from './review'
import { summon } from './summoning'
import { firstVerdict, needsTouch, settleVerdicts, type Verdict } from './verdicts'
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

/** What is for the caster, whoever the targets are. */
function withCaster(verdicts: Verdict[], caster: Creature, outcomes: readonly Outcome[]): Verdict[] {
  const own = outcomes.filter(({ side }) => side === 'caster')
  if (own.length === 0) return verdicts
  const target = verdicts.find(({ creature }) => creature.id === caster.id)
  target?.outcomes.push(...own)
  return target ? verdicts : [...verdicts, { creature: caster, unwilling: false, remarks: [], outcomes: own }]
}

function tellWhatIsLeft(
  table: Table,
  { d20 }: Working,
  outcomes: readonly Outcome[],
  unsettled: boolean,
): void {
  if (unsettled)
    tell(table, {
      type: 'leftToGm',
      words: 'Its amount is yours to give: type the damage or the healing, or cast it “for 7”.',
    })
  if (d20) for (const { words } of outcomesThat(outcomes, 'note')) tell(table, { type: 'leftToGm', words })
}

function happen(
  table: Table,
  working: Working,
  targets: Verdict[],
  outcomes: Outcome[],
  asked: Landing,
): Refusal | undefined {
  const verdicts = withCaster(targets, working.caster, outcomes)
  // With no target, the amount is only reported.
  const reached = outcomes.filter(
    (outcome) =>
      verdicts.some((verdict) => verdict.outcomes.includes(outcome)) ||
      (targets.length === 0 && outcome === leadingOutcome(outcomes)),
  )
  const amounts = settleAmounts(table, working, outcomes, reached, asked.called)
  for (const verdict of verdicts) {
    tellVerdict(table, verdict)
    landInstants(table, working, verdict, amounts)
  }
  for (const outcome of outcomesThat(reached, 'missiles'))
    dealMissiles(table, targets, outcome, amounts.get(outcome) ?? [])
  const stamp = stampOf(table, working, asked)
  const halt = summons(working.spell) ? summon(table, working, asked, stamp) : undefined
  if (!summons(working.spell)) landLasting(table, working, verdicts, amounts, stamp)
  const unsettled = outcomesThat(reached, 'damage', 'missiles', 'heal', 'inflict').some(
    (outcome) => !amounts.has(outcome),
  )
  tellWhatIsLeft(table, working, outcomes, unsettled)
  return halt ?? crowded(table.campaign.effects, 'effects')
}

/** A question leaves the dice of the cast as they fell, so nothing is rolled again when it is answered. */
export function landSpell(table: Table, working: Working, asked: Landing): Halt | undefined {
  const outcomes = chosenOutcomes(rulesOf(working.spell), asked.as)
  const targets = targetsOf(table.campaign, working.caster, working.spell, asked.on)
  const verdicts = targets.map((creature) => firstVerdict(working, creature, outcomes))
  const touched = verdicts.filter((verdict) => needsTouch(working, verdict))
  if (touched.length > 0 && !asked.missed && !asked.review) return askTouch(working, touched)

  const [told, before] = [table.events.length, targets.map(hpLeft)]
  settleVerdicts(table, working, verdicts, asked)
  const halt = happen(table, working, verdicts, outcomes, asked)
  if (halt) return halt
  reconcile(table)
  return asked.review ? askToReview(working, verdicts, before, table.events.slice(told), asked) : undefined
}
