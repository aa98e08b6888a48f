import type { FudgeThrow } from '../base/fudge-dice'
import { findNamed, type Named } from '../base/names'
import { refuse, type Refusal } from '../base/refusal'
import type { Campaign, Character } from '../engine/campaign'
import type { Command } from '../engine/commands'
import type { Landing, Working } from '../world/casting/working'

/** A spell's price and risks, before any die is thrown. */
export interface Quote {
  working: Working
  level: number
  cost: string
  works: number
  harm: number
  harmName: string
}

export interface Offer extends Quote {
  /** How the odds come about. */
  lines: string[]
  objections: Refusal[]
  /** All that this caster may tick. */
  options: string[]
  command(aim: Pick<Landing, 'on' | 'as'>, die: FudgeThrow | undefined): Command
}

/** What a system tells a caster's own player. */
export interface Offers<C extends Character> {
  /** The spells that are worth listing, each cast plainly. */
  quotes(campaign: Campaign, character: C): Quote[]
  /** As plain data, all that those rest on besides the house rules and the catalogue. They are kept until it changes. */
  basis(campaign: Campaign, character: C): unknown
  offer(campaign: Campaign, character: C, spell: string, ticked: readonly string[]): Offer | Refusal
}

export function tickedOf<Option extends Named>(
  options: readonly Option[],
  ticked: readonly string[],
): Option[] | Refusal {
  const stray = ticked.find((name) => !findNamed(options, name))
  if (stray !== undefined) return refuse('noOption', `“${stray}” is not among your choices for this spell.`)
  return [...new Set(ticked.flatMap((name) => findNamed(options, name) ?? []))]
}
