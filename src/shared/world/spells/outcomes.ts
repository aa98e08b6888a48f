import { sameName } from '../../base/names'
import type { Ability } from '../creatures/abilities'
import type { Condition } from '../creatures/conditions'
import type { CreatureType, Immunity } from '../creatures/defences'
import type { Affliction, DamageKind } from '../creatures/harms'
import type { Modifier } from '../creatures/modifiers'
import type { Scaled } from './scaled'

/** What a spell does, as data. `docs/spells.md` gives the notation in which it is written. */

/** Whom a spell, or one outcome of it, can affect. */
export type Filter =
  | { by: 'type'; types: (CreatureType | 'living')[]; not: boolean }
  | { by: 'hd' | 'hp'; from: number; to: number }

export type Deed =
  /** Two kinds share it evenly. One that is undefined is of no energy. */
  | { does: 'damage'; amount: Scaled; kinds: (DamageKind | undefined)[]; half: boolean }
  | { does: 'missiles'; number: Scaled; amount: Scaled; kind?: DamageKind }
  | { does: 'ongoing'; amount: Scaled; kind?: DamageKind }
  | { does: 'heal'; amount: Scaled; spares: boolean }
  | { does: 'temp' | 'mend' | 'drain levels'; amount: Scaled }
  | { does: 'inflict'; amount: Scaled; half: boolean; spares: boolean }
  | { does: 'weaken' | 'drain'; amount: Scaled; ability: Ability }
  | { does: 'modify'; sign: 1 | -1; amount: Scaled; modifier: Omit<Modifier, 'amount'> }
  | { does: 'impose'; condition: Condition; lasts?: string }
  | { does: 'grant'; defence: string; amount?: Scaled }
  | { does: 'cure'; afflictions: Affliction[]; conditions: Condition[] }
  | { does: 'kill' }
  /** Temporary hit points, as many as the spell's damage took. */
  | { does: 'leech' }
  | { does: 'raise'; to: '1' | '1/hd' | 'full' }
  /** With null, it needs no check. */
  | { does: 'dispel'; most: number | null }
  | { does: 'summon'; creatures: string[] }
  | { does: 'note'; words: string }

/** Unless it says otherwise, an outcome is for each target that fails its save, or has none. */
export interface Guard {
  save?: 'saved' | 'always'
  side?: 'allies' | 'foes' | 'caster'
  /** The caster's choice that it belongs to. */
  as?: string
  filters: Filter[]
}

export type Outcome = Deed & Guard

export type OutcomeOf<Does extends Deed['does']> = Outcome & { does: Does }

export interface SpellRules {
  outcomes: Outcome[]
  /** It affects only those who pass all of these. */
  only: Filter[]
  /** The Hit Dice that it affects in all, the weakest first. */
  hitDice?: Scaled
  touch: boolean
  saveEnds: boolean
  /** Whether a dispel leaves it be, as it does a curse. */
  noDispel: boolean
  /** What it counts as, besides its descriptors. */
  is: Immunity[]
}

export const outcomesThat = <Does extends Deed['does']>(
  outcomes: readonly Outcome[],
  ...does: Does[]
): OutcomeOf<Does>[] =>
  outcomes.filter((one): one is OutcomeOf<Does> => does.some((kind) => kind === one.does))

/** The caster's choices, of which the first is the default. */
export const choicesOf = ({ outcomes }: SpellRules): string[] => [
  ...new Set(outcomes.flatMap(({ as }) => as ?? [])),
]

export const choiceMade = (rules: SpellRules, typed?: string): string | undefined =>
  choicesOf(rules).find((one) => typed === undefined || sameName(one, typed))

export function chosenOutcomes(rules: SpellRules, typed?: string): Outcome[] {
  const choice = choiceMade(rules, typed)
  return rules.outcomes.filter(({ as }) => as === undefined || as === choice)
}
