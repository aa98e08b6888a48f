import { saves } from '../../base/d20'
import { capitalised } from '../../base/words'
import { diceFor, type Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import { areFriends, type Creature } from '../creatures/model'
import { statOf } from '../creatures/stats'
import { allowsResistance, rulesOf, saveOf, stanceOf } from '../spells/facts'
import { outcomesThat, type Outcome } from '../spells/outcomes'
import { rollAmount } from './amounts'
import {
  beyondHitDice,
  fits,
  immunityTo,
  isUndead,
  saveAgainst,
  sparedWhy,
  unknownFigures,
} from './defending'
import type { Landing, Working } from './working'

/** For each target of a spell: whether it is hit, resists and saves, and so which outcomes reach it. */

/** `roll` is null where the GM said how it went, or the figure is not known. */
export interface Defence {
  roll: { die: number; bonus: number } | null
  /** Null if there is no figure to meet. */
  against: number | null
  /** Whether it went the target's way. */
  held: boolean
}

export interface Verdict {
  creature: Creature
  /** Whether the spell is against it. The willing never save or resist, unless the GM says so. */
  unwilling: boolean
  /** Why nothing reaches it. */
  spared?: string
  missed?: boolean
  resistance?: Defence
  save?: Defence & { name: string }
  remarks: string[]
  outcomes: Outcome[]
}

function isUnwilling({ spell, caster }: Pick<Working, 'spell' | 'caster'>, creature: Creature): boolean {
  const { outcomes } = rulesOf(spell)
  if (outcomesThat(outcomes, 'heal').length > 0) return isUndead(creature)
  if (outcomesThat(outcomes, 'inflict').length > 0) return !isUndead(creature)
  return stanceOf(spell) === 'hostile' || (stanceOf(spell) === 'both' && !areFriends(caster, creature))
}

function resist(
  table: Table,
  working: Working,
  { creature, unwilling }: Verdict,
  said?: boolean,
): Defence | undefined {
  const { spell, caster, d20, casterLevel } = working
  const against = statOf(creature, 'sr')?.value ?? null
  const held = said ?? false
  const isTried = d20 && against !== null && unwilling && creature.id !== caster.id && allowsResistance(spell)
  if (!isTried) return held ? { roll: null, against, held } : undefined
  if (said !== undefined) return { roll: null, against, held }
  const roll = {
    die: diceFor(table, 'spell resistance', creature.id)(20),
    bonus: casterLevel + d20.penetration,
  }
  return { roll, against, held: roll.die + roll.bonus < against }
}

function save(table: Table, { spell, d20 }: Working, verdict: Verdict, said?: boolean): Verdict['save'] {
  const { creature, unwilling } = verdict
  const which = saveOf(spell)
  const held = said ?? false
  if (!held && !(which && unwilling)) return undefined
  const tried = {
    name: which && d20 ? capitalised(which) : 'save',
    roll: null,
    against: d20?.saveDc ?? null,
    held,
  }
  if (said !== undefined) return tried
  const bonus = which && d20 ? saveAgainst(creature, spell, which)?.value : undefined
  if (bonus === undefined || !d20) {
    verdict.remarks.push(d20 ? `no save was rolled: ${tried.name} not known` : 'no save was marked')
    return tried
  }
  const die = diceFor(table, 'save', creature.id)(20)
  return { ...tried, roll: { die, bonus }, held: saves(die, bonus, d20.saveDc) }
}

export const isHalvedBySave = (outcome: Outcome): boolean =>
  outcome.does === 'heal' || ('half' in outcome && outcome.half)

/** Whether an outcome is meant for such a creature at all. */
function isFor(outcome: Outcome, caster: Creature, creature: Creature): boolean {
  if (outcome.does === 'note' || outcome.does === 'summon' || outcome.side === 'caster') return false
  if (outcome.side && areFriends(caster, creature) !== (outcome.side === 'allies')) return false
  return outcome.filters.every((filter) => fits(creature, filter))
}

function followsSave(outcome: Outcome, saved: boolean): boolean {
  if (outcome.save) return outcome.save === 'always' || saved
  return !saved || isHalvedBySave(outcome)
}

/** All that is settled without a die. */
export function firstVerdict(
  working: Pick<Working, 'spell' | 'caster' | 'd20'>,
  creature: Creature,
  outcomes: readonly Outcome[],
): Verdict {
  const unwilling = isUnwilling(working, creature)
  const meant = outcomes.filter((outcome) => isFor(outcome, working.caster, creature))
  const open = meant.filter((outcome) => !immunityTo(creature, outcome))
  const immunities = [...new Set(meant.flatMap((outcome) => immunityTo(creature, outcome) ?? []))].map(
    (one) => `immune to ${one}`,
  )
  const isPastIt =
    statusOf(creature) === 'dead' && meant.length > 0 && outcomesThat(meant, 'raise', 'dispel').length === 0
  const spared = isPastIt
    ? 'dead'
    : (sparedWhy(working, creature, unwilling) ?? (open.length === 0 ? immunities[0] : undefined))
  const remarks = spared
    ? []
    : [...immunities, ...(working.d20 ? unknownFigures(creature, rulesOf(working.spell)) : [])]
  return { creature, unwilling, spared, remarks, outcomes: spared ? [] : open }
}

export const needsTouch = ({ spell, caster }: Working, { creature, unwilling, spared }: Verdict): boolean =>
  rulesOf(spell).touch && unwilling && !spared && creature.id !== caster.id

function spareTheStrong(table: Table, working: Working, verdicts: readonly Verdict[]): void {
  const { hitDice } = rulesOf(working.spell)
  const open = verdicts.filter(({ spared }) => !spared)
  if (!hitDice || !working.d20 || open.length === 0) return
  const most = rollAmount(working, hitDice, diceFor(table, 'hit dice', working.caster.id))
  const beyond = beyondHitDice(
    open.map(({ creature }) => creature),
    most,
  )
  for (const verdict of open.filter(({ creature }) => beyond.includes(creature)))
    Object.assign(verdict, { spared: `beyond the spell’s ${most} Hit Dice`, outcomes: [] })
}

/** Whether the spell has not reached it at all, so that not even its timer is on it. */
export const hasEscaped = ({ spared, missed, resistance }: Verdict): boolean =>
  spared !== undefined || missed === true || resistance?.held === true

/** Throws the dice that the first verdicts left open. */
export function settleVerdicts(
  table: Table,
  working: Working,
  verdicts: readonly Verdict[],
  asked: Landing,
): void {
  spareTheStrong(table, working, verdicts)
  for (const verdict of verdicts.filter(({ spared }) => !spared)) {
    const { id } = verdict.creature
    const mark = asked.marks?.[id] ?? {}
    const missed = asked.missed?.includes(id) ?? false
    if (mark.spared) verdict.spared = 'by the GM’s word'
    if (missed || needsTouch(working, verdict)) verdict.missed = missed
    if (!hasEscaped(verdict))
      verdict.resistance = resist(table, working, verdict, mark.resisted ?? asked.resisted?.includes(id))
    if (!hasEscaped(verdict))
      verdict.save = save(table, working, verdict, mark.saved ?? asked.saved?.includes(id))
    const saved = verdict.save?.held ?? false
    verdict.outcomes = hasEscaped(verdict)
      ? []
      : verdict.outcomes.filter((outcome) => followsSave(outcome, saved))
  }
}
