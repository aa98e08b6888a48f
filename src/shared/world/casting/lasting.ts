import { total } from '../../base/explained'
import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { range } from '../../base/range'
import { ROUND } from '../../base/units'
import { diceFor, type Table } from '../../kernel/table'
import { ABILITIES } from '../creatures/abilities'
import { statusOf } from '../creatures/body'
import type { Creature } from '../creatures/model'
import type { Modifier } from '../creatures/modifiers'
import { effectsOn, settleRecast } from '../effects/effects'
import { hasInfluence, type Effect, type Influences } from '../effects/model'
import { giveTemporary } from '../health/harm'
import { levelSaveTime } from '../health/weakening'
import { rulesOf } from '../spells/facts'
import { outcomesThat, type Outcome, type OutcomeOf } from '../spells/outcomes'
import { rollAmount, type Amounts } from './amounts'
import { qualified, secondsOf, startTimer, type Stamp } from './timers'
import { hasEscaped, type Verdict } from './verdicts'
import type { Working } from './working'

/** The outcomes that last, and the spell's own timer. */

/** A spell whose dice are all thrown. */
export interface Settled {
  working: Working
  verdicts: readonly Verdict[]
  amounts: Amounts
  stamp: Stamp
  /** Those whom the line of the cast names, or else its caster. */
  named: readonly Id[]
}

const MOST_MODIFIER = 100

function modifierFrom(creature: Creature, outcome: OutcomeOf<'modify'>, amount: number): Modifier {
  const ability = ABILITIES.find((one) => one === outcome.modifier.stat)
  const score = ability && outcome.sign < 0 ? creature[ability] : undefined
  // No spell's penalty takes a score below 1.
  const most = typeof score === 'number' ? Math.max(0, score - 1) : MOST_MODIFIER
  return { amount: outcome.sign * Math.min(amount, most, MOST_MODIFIER), ...outcome.modifier }
}

/** A system with no d20 figures has no amounts, and so gets conditions alone. */
function influencesOf({ working, amounts }: Settled, { creature, outcomes }: Verdict): Influences {
  const amountOf = (outcome: Outcome): number[] => amounts.get(outcome) ?? []
  const modifiers = outcomesThat(outcomes, 'modify').flatMap((one) =>
    amountOf(one).map((amount) => modifierFrom(creature, one, amount)),
  )
  const conditions = outcomesThat(outcomes, 'impose').flatMap(({ condition, lasts }) =>
    lasts ? [] : [condition],
  )
  const grants = outcomesThat(working.d20 ? outcomes : [], 'grant').map((one) =>
    [one.defence, ...amountOf(one)].join(' '),
  )
  return withoutBlanks({
    modifiers: modifiers.filter(({ amount }) => amount !== 0),
    conditions: [...new Set(conditions)],
    grants: grants.join('; ').slice(0, LIMITS.nameLength) || undefined,
  })
}

const reachedOf = ({ verdicts }: Settled): Outcome[] => [
  ...new Set(verdicts.flatMap(({ outcomes }) => outcomes)),
]

/** The damage of each later round, which is the same for all whom it is on. */
function ongoingOf(table: Table, settled: Settled, seconds: number): Effect['ongoing'] {
  const { working, amounts } = settled
  const [outcome] = outcomesThat(reachedOf(settled), 'ongoing')
  const rounds = Math.min(LIMITS.roundsAtOnce, Math.floor(seconds / ROUND) - 1)
  const [called] = (outcome && amounts.get(outcome)) ?? []
  if (!outcome || rounds < 1 || (called === undefined && !working.d20)) return undefined
  const dice = diceFor(table, 'ongoing', working.caster.id)
  return withoutBlanks({
    kind: outcome.kind,
    amounts: range(1, rounds).map(() => called ?? rollAmount(working, outcome.amount, dice)),
  })
}

/** The negative levels of a spell that has a duration last no longer than it does. */
function fadingOf({ campaign }: Table, { amounts }: Settled, { outcomes }: Verdict): Effect['fading'] {
  const levels = total(outcomesThat(outcomes, 'drain levels').flatMap((one) => amounts.get(one) ?? []))
  return levels > 0 ? { levels, saveDue: levelSaveTime(campaign) } : undefined
}

type Burden = Influences & Pick<Effect, 'saveEnds' | 'ongoing' | 'fading'>

function burdenOf(table: Table, settled: Settled, verdict: Verdict, ongoing: Effect['ongoing']): Burden {
  const { save, outcomes } = verdict
  const canEndIt = save && rulesOf(settled.working.spell).saveEnds
  return {
    ...influencesOf(settled, verdict),
    saveEnds: canEndIt ? [save.name, save.against].join(' ').trim() : undefined,
    ongoing: outcomesThat(outcomes, 'ongoing').length > 0 ? ongoing : undefined,
    fading: fadingOf(table, settled, verdict),
  }
}

/** Whether the timer is on a target to whom it does nothing more. A spell that gives its caster something is on the caster. */
function bearsTimer({ working }: Settled, verdict: Verdict): boolean {
  const isCasters = rulesOf(working.spell).outcomes.some(({ side }) => side === 'caster')
  if (isCasters) return verdict.creature.id === working.caster.id
  return !hasEscaped(verdict) && !verdict.save?.held
}

/** One effect for each set of targets to whom the spell does the same. */
function startTimers(table: Table, settled: Settled): void {
  const { working, verdicts, stamp, named } = settled
  const seconds = secondsOf(table, working, working.spell.duration)
  const ongoing = ongoingOf(table, settled, seconds ?? 0)
  const borne = verdicts.flatMap((verdict) => {
    const burden = burdenOf(table, settled, verdict, ongoing)
    const isBorne = hasInfluence(burden) || (seconds !== undefined && bearsTimer(settled, verdict))
    return isBorne ? [{ who: verdict.creature.id, burden }] : []
  })
  for (const alike of Map.groupBy(borne, ({ burden }) => JSON.stringify(burden)).values()) {
    const burden = structuredClone(alike[0]?.burden)
    const timer = { ...stamp, ...burden, seconds: seconds ?? null, on: alike.map(({ who }) => who) }
    // Two arrows both burn, and two rays both drain.
    const on = (timer.ongoing ?? timer.fading) ? timer.on : settleRecast(table, timer)
    if (on.length > 0) startTimer(table, { ...timer, on }, named)
  }
  // A wall or a fog stands, whoever has escaped it.
  const stands = verdicts.length === 0 || (working.spell.aim === 'none' && !rulesOf(working.spell).touch)
  if (borne.length === 0 && stands && seconds !== undefined)
    startTimer(table, { ...stamp, seconds, on: [] }, [])
}

/** Conditions with a duration of their own. */
function startConditions(table: Table, settled: Settled): void {
  const { working, verdicts, stamp, named } = settled
  for (const outcome of outcomesThat(reachedOf(settled), 'impose')) {
    const { condition, lasts } = outcome
    if (!lasts) continue
    const on = verdicts.flatMap(({ creature, outcomes }) => (outcomes.includes(outcome) ? [creature.id] : []))
    const seconds = secondsOf(table, working, lasts) ?? null
    const name = qualified(working.spell.name, condition)
    startTimer(table, { ...stamp, name, seconds, on, conditions: [condition] }, named)
  }
}

/** They end with the spell's timer. */
function giveHitPoints(table: Table, { verdicts, amounts, stamp }: Settled): void {
  for (const { creature, outcomes } of verdicts) {
    const [hp] = outcomesThat(outcomes, 'temp', 'leech').flatMap((outcome) => amounts.get(outcome) ?? [])
    if (!hp) continue
    const timer = effectsOn(table.campaign, creature.id).findLast(({ name }) => name === stamp.name)
    giveTemporary(table, creature, hp, timer?.id)
  }
}

/** Nothing lingers on one whom the spell has just killed. */
const isSlain = ({ creature, unwilling, outcomes }: Verdict): boolean =>
  unwilling && outcomes.length > 0 && statusOf(creature) === 'dead'

export function landLasting(table: Table, all: Settled): void {
  const verdicts = all.verdicts.map((one) => (isSlain(one) ? { ...one, spared: 'dead', outcomes: [] } : one))
  const settled = { ...all, verdicts }
  startTimers(table, settled)
  startConditions(table, settled)
  giveHitPoints(table, settled)
}
