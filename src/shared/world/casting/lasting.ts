import { LIMITS } from '../../base/limits'
import { sameName } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { range } from '../../base/range'
import { ROUND } from '../../base/units'
import { diceFor, type Table } from '../../kernel/table'
import { ABILITIES } from '../creatures/abilities'
import type { Creature } from '../creatures/model'
import type { Modifier } from '../creatures/modifiers'
import { effectsOn, settleRecast, startEffect, type Timer } from '../effects/effects'
import { hasInfluence, type Effect, type Influences } from '../effects/model'
import { giveTemporary } from '../health/harm'
import { isOutOfSight } from '../initiative/sight'
import { isPermanent, needsConcentration, spellSeconds } from '../spells/duration'
import { rulesOf } from '../spells/facts'
import { choicesOf, outcomesThat, type Outcome, type OutcomeOf } from '../spells/outcomes'
import { rollAmount, type Amounts } from './amounts'
import { hasEscaped, type Verdict } from './verdicts'
import type { Landing, Working } from './working'

/** The outcomes that last, and the spell's own timer. */

/** Null for until it is dismissed; undefined if there is nothing to time. */
export function secondsOf(table: Table, working: Working, duration: string): number | null | undefined {
  const { caster, casterLevel, extended } = working
  const seconds = spellSeconds(
    duration,
    casterLevel,
    diceFor(table, `duration ${duration}`.slice(0, 100), caster.id),
  )
  if (needsConcentration(duration)) return seconds ?? null
  return seconds && Math.min(LIMITS.advanceSeconds, seconds * (extended ? 2 : 1))
}

function modifierFrom(creature: Creature, outcome: OutcomeOf<'modify'>, amount: number): Modifier {
  const ability = ABILITIES.find((one) => one === outcome.modifier.stat)
  const score = ability && outcome.sign < 0 ? creature[ability] : undefined
  // No spell's penalty takes a score below 1.
  return {
    amount:
      outcome.sign * Math.min(amount, 100, typeof score === 'number' ? Math.max(0, score - 1) : 100) + 0,
    ...outcome.modifier,
  }
}

/** What goes with the spell's own timer. A system with no d20 figures has no amounts, and so gets conditions alone. */
function influencesOf({ d20 }: Working, { creature, outcomes }: Verdict, amounts: Amounts): Influences {
  const amountOf = (outcome: Outcome): number[] => amounts.get(outcome) ?? []
  const grants = outcomesThat(d20 ? outcomes : [], 'grant').map((one) =>
    [one.defence, ...amountOf(one)].join(' '),
  )
  return withoutBlanks({
    modifiers: outcomesThat(outcomes, 'modify')
      .flatMap((one) => amountOf(one).map((amount) => modifierFrom(creature, one, amount)))
      .filter(({ amount }) => amount !== 0),
    conditions: [
      ...new Set(
        outcomesThat(outcomes, 'impose').flatMap(({ condition, lasts }) => (lasts ? [] : [condition])),
      ),
    ],
    grants: grants.join('; ').slice(0, LIMITS.nameLength) || undefined,
  })
}

function ongoingOf(
  table: Table,
  working: Working,
  outcome: OutcomeOf<'ongoing'> | undefined,
  seconds?: number | null,
): Effect['ongoing'] {
  const rounds = Math.min(LIMITS.roundsAtOnce, Math.floor((seconds ?? 0) / ROUND) - 1)
  if (!outcome || !working.d20 || rounds < 1) return undefined
  const dice = diceFor(table, 'ongoing', working.caster.id)
  return withoutBlanks({
    kind: outcome.kind,
    amounts: range(1, rounds).map(() => rollAmount(working, outcome.amount, dice)),
  })
}

/** What every effect of one cast has. */
export type Stamp = Pick<Timer, 'name' | 'hidden' | 'casterLevel'>

/** One effect for each set of targets to whom the spell does the same. */
function startTimers(
  table: Table,
  working: Working,
  verdicts: readonly Verdict[],
  amounts: Amounts,
  stamp: Stamp,
  seconds: number | null | undefined,
): void {
  const [lingering] = outcomesThat(
    verdicts.flatMap(({ outcomes }) => outcomes),
    'ongoing',
  )
  const ongoing = ongoingOf(table, working, lingering, seconds)
  const borne = verdicts.flatMap((verdict) => {
    const influences = influencesOf(working, verdict, amounts)
    const isBurning = lingering !== undefined && verdict.outcomes.includes(lingering)
    const { save } = verdict
    const saveEnds =
      save && rulesOf(working.spell).saveEnds ? [save.name, save.against].join(' ').trim() : undefined
    const isBorne = hasInfluence(influences) || (seconds !== undefined && !hasEscaped(verdict) && !save?.held)
    return isBorne
      ? [
          {
            who: verdict.creature.id,
            does: { ...influences, saveEnds, ongoing: isBurning ? ongoing : undefined },
          },
        ]
      : []
  })
  for (const group of Map.groupBy(borne, ({ does }) => JSON.stringify(does)).values()) {
    const timer = {
      ...stamp,
      ...structuredClone(group[0]?.does),
      seconds: seconds ?? null,
      on: group.map(({ who }) => who),
    }
    // Two arrows both burn.
    const on = timer.ongoing ? timer.on : settleRecast(table, timer)
    if (on.length > 0) startEffect(table, { ...timer, on }, true)
  }
  // A wall or a fog stands, whoever has escaped it.
  const stands = verdicts.length === 0 || (working.spell.aim === 'none' && !rulesOf(working.spell).touch)
  if (borne.length === 0 && stands && seconds !== undefined)
    startEffect(table, { ...stamp, seconds, on: [] }, true)
}

/** Conditions with a duration of their own. */
function startConditions(table: Table, working: Working, verdicts: readonly Verdict[], stamp: Stamp): void {
  const reached = new Set(
    outcomesThat(
      verdicts.flatMap(({ outcomes }) => outcomes),
      'impose',
    ),
  )
  for (const outcome of reached) {
    if (!outcome.lasts) continue
    const on = verdicts
      .filter(({ outcomes }) => outcomes.includes(outcome))
      .map(({ creature }) => creature.id)
    const seconds = secondsOf(table, working, outcome.lasts) ?? null
    startEffect(
      table,
      {
        ...stamp,
        name: `${stamp.name}: ${outcome.condition}`.slice(0, LIMITS.nameLength),
        seconds,
        on,
        conditions: [outcome.condition],
      },
      true,
    )
  }
}

export function stampOf(
  { campaign }: Table,
  { spell, caster, casterLevel }: Working,
  { as, hidden }: Landing,
): Stamp {
  const choices = choicesOf(rulesOf(spell))
  const choice = choices.find((one) => as === undefined || sameName(one, as))
  const lasts =
    spellSeconds(spell.duration, 1) ?? (needsConcentration(spell.duration) || isPermanent(spell.duration))
  return {
    // Resistance to cold is no recast of resistance to fire.
    name: (choices.length > 1 ? `${spell.name} (${choice})` : spell.name).slice(0, LIMITS.nameLength),
    hidden: hidden ?? isOutOfSight(campaign, caster.id),
    // What an instantaneous spell leaves behind is not magic any more.
    casterLevel: lasts ? casterLevel : undefined,
  }
}

export function landLasting(
  table: Table,
  working: Working,
  verdicts: readonly Verdict[],
  amounts: Amounts,
  stamp: Stamp,
): void {
  startTimers(table, working, verdicts, amounts, stamp, secondsOf(table, working, working.spell.duration))
  startConditions(table, working, verdicts, stamp)
  for (const { creature, outcomes } of verdicts) {
    const [hp] = outcomesThat(outcomes, 'temp').flatMap((outcome) => amounts.get(outcome) ?? [])
    const timer = hp
      ? effectsOn(table.campaign, creature.id).find(({ name }) => name === stamp.name)
      : undefined
    if (hp) giveTemporary(table, creature, hp, timer?.id)
  }
}
