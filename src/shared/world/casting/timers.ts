import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { diceFor, type Table } from '../../kernel/table'
import { startEffect, type Timer } from '../effects/effects'
import { isOutOfSight } from '../initiative/sight'
import { isPermanent, isRolled, needsConcentration, spellSeconds } from '../spells/duration'
import { rulesOf } from '../spells/facts'
import { choiceMade, choicesOf, outcomesThat } from '../spells/outcomes'
import type { Landing, Working } from './working'

/** What the timers of one cast are called, and how long they run. */

const rollLength = (table: Table, { caster, casterLevel }: Working, duration: string): number | undefined =>
  spellSeconds(duration, casterLevel, diceFor(table, `duration ${duration}`.slice(0, 100), caster.id))

/** For a spell that will land in the course of an advance, which rolls no dice. */
export function rollLengths(table: Table, working: Working): Record<string, number> {
  const ofConditions = outcomesThat(rulesOf(working.spell).outcomes, 'impose').flatMap(
    ({ lasts }) => lasts ?? [],
  )
  const rolled = [...new Set([working.spell.duration, ...ofConditions])].filter(isRolled)
  return Object.fromEntries(rolled.map((duration) => [duration, rollLength(table, working, duration) ?? 0]))
}

/** Null for until it is dismissed; undefined if there is nothing to time. */
export function secondsOf(table: Table, working: Working, duration: string): number | null | undefined {
  const { spell, casterLevel, extended, lengths } = working
  const seconds = lengths?.[duration] ?? rollLength(table, working, duration)
  if (needsConcentration(duration)) return seconds ?? null
  // Extend does nothing for what an instantaneous spell leaves behind.
  const isDoubled = extended && spellSeconds(spell.duration, casterLevel) !== undefined
  return seconds && Math.min(LIMITS.advanceSeconds, seconds * (isDoubled ? 2 : 1))
}

/** "Resist Energy (cold)", which is no recast of "Resist Energy (fire)". */
export const qualified = (name: string, word: string): string =>
  `${name} (${word})`.slice(0, LIMITS.nameLength)

/** What every effect of one cast has. */
export type Stamp = Pick<Timer, 'name' | 'hidden' | 'casterLevel'>

export function stampOf({ campaign }: Table, working: Working, { as, hidden }: Landing): Stamp {
  const { spell, caster, casterLevel } = working
  const { name, duration } = spell
  const rules = rulesOf(spell)
  const choice = choicesOf(rules).length > 1 ? choiceMade(rules, as) : undefined
  // What an instantaneous spell leaves behind is not magic any more.
  const lasts =
    spellSeconds(duration, 1) !== undefined || needsConcentration(duration) || isPermanent(duration)
  return {
    name: choice === undefined ? name : qualified(name, choice),
    hidden: hidden ?? isOutOfSight(campaign, caster.id),
    casterLevel: lasts && !rules.noDispel ? casterLevel : undefined,
  }
}

/** The log says whom it is on, unless they are just those `named` in the line of the cast. */
export function startTimer(table: Table, timer: Timer, named: readonly Id[]): void {
  const isAsNamed = timer.on.length === named.length && named.every((who) => timer.on.includes(who))
  startEffect(table, timer, isAsNamed)
}
