import { z } from 'zod'
import { chanceToPass } from '../../base/d20'
import type { Dice } from '../../base/dice'
import { sumOf, type Explained, type Part } from '../../base/explained'
import { whole, type Id } from '../../base/fields'
import { faceOf, type RealDie } from '../../base/typed-dice'
import { term } from '../../base/words'
import { diceFor, type Table } from '../../kernel/table'
import { conditionsOf } from '../../world/creatures/body'
import { totalOf } from '../../world/creatures/stats'
import { hasComponent } from '../../world/spells/facts'
import type { Spell } from '../../world/spells/model'
import { hasFeat, type Calling } from './classes'
import type { ManaCharacter } from './model'
import { COMBAT_CASTING } from './potency'
import { concentrationOf } from './sitting'

/** The ways to lose a spell before its casting check. Ruling: the mana is spent, and no channeling check follows. */

export const hazardChoices = z
  .object({
    defensively: z.boolean(),
    /** The damage taken while casting. */
    hurt: whole('The damage taken', 1, 100_000),
  })
  .partial()

/** A Concentration check to pass, or a chance in a hundred to escape. */
export type Hazard = { why: string } & ({ dc: number; check: Explained } | { failure: Explained })

interface Cast extends z.output<typeof hazardChoices> {
  spell: Spell | null
  calling: Calling
  /** The effective level. */
  level: number
  feats: readonly string[]
}

const DEAFENED_FAILURE = 20

function concentrationChecks(caster: ManaCharacter, { defensively, hurt, level }: Cast): Hazard[] {
  const conditions = conditionsOf(caster)
  const isHeld = conditions.includes('grappling') || conditions.includes('pinned')
  const check = (why: string, base: number, helped: boolean): Hazard => {
    const feat: Part[] = helped && hasFeat(caster, COMBAT_CASTING) ? [[4, COMBAT_CASTING]] : []
    return { why, dc: base + level, check: sumOf([...concentrationOf(caster).parts, ...feat]) }
  }
  return [
    ...(defensively ? [check('casting defensively', 15, true)] : []),
    ...(hurt ? [check(`taking ${hurt} damage`, 10 + hurt, false)] : []),
    ...(conditions.includes('entangled') ? [check('being entangled', 15, false)] : []),
    ...(isHeld ? [check('being grappled', 20, true)] : []),
  ]
}

function failureChances(caster: ManaCharacter, { spell, calling, feats }: Cast): Hazard[] {
  const hasGestures = calling.arcane && hasComponent(spell, 'S') && !feats.includes('Still')
  const hasWords = hasComponent(spell, 'V') && !feats.includes('Silent')
  const failure = hasGestures ? totalOf(caster, 'failure', caster.failure ?? 0) : undefined
  return [
    ...(failure && failure.value > 0 ? [{ why: 'spell failure', failure }] : []),
    ...(hasWords && conditionsOf(caster).includes('deafened')
      ? [{ why: 'being deafened', failure: sumOf([[DEAFENED_FAILURE, 'deafened']]) }]
      : []),
  ]
}

export const hazardsOf = (caster: ManaCharacter, cast: Cast): Hazard[] => [
  ...concentrationChecks(caster, cast),
  ...failureChances(caster, cast),
]

/** A typed die or total stands for every Concentration check of the cast. */
export function chanceToKeep(hazards: readonly Hazard[], called: RealDie): number {
  const chances = hazards.map((hazard) => {
    if ('failure' in hazard) return Math.max(0, 100 - hazard.failure.value) / 100
    const typedDie = faceOf(called, hazard.check.value)
    return typedDie === undefined
      ? chanceToPass(hazard.check.value, hazard.dc)
      : Number(typedDie + hazard.check.value >= hazard.dc)
  })
  return chances.reduce((a, b) => a * b, 1)
}

export const hazardWords = (hazard: Hazard): string =>
  'failure' in hazard
    ? `${hazard.failure.value}% for ${hazard.why}`
    : `Concentration DC ${hazard.dc} for ${hazard.why}`

function throwFor(hazard: Hazard, dice: Dice, called: RealDie): { isKept: boolean; words: string } {
  if ('failure' in hazard) {
    const die = dice(100)
    return { isKept: die > hazard.failure.value, words: `d% ${die} against ${hazard.failure.value}%` }
  }
  const bonus = hazard.check.value
  const die = faceOf(called, bonus) ?? dice(20)
  return {
    isKept: die + bonus >= hazard.dc,
    words: `Concentration ${die} ${term(bonus)} against ${hazard.dc}`,
  }
}

/** Throws for each in turn. Gives the rolls for the log, and what lost the spell, if anything did. */
export function runHazards(
  table: Table,
  caster: Id,
  hazards: readonly Hazard[],
  called: RealDie,
): { rolls: string[]; lostTo?: string } {
  const rolls: string[] = []
  for (const hazard of hazards) {
    // Without the amount of damage, so that a correction of it keeps the die.
    const purpose = hazard.why.replace(/\d+ /, '')
    const { isKept, words } = throwFor(hazard, diceFor(table, purpose, caster), called)
    rolls.push(words)
    if (!isKept) return { rolls, lostTo: hazard.why }
  }
  return { rolls }
}
