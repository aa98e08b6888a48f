import { isRefusal, type Refusal } from '../../base/refusal'
import { apply } from '../../engine/apply'
import type { Campaign, Character } from '../../engine/campaign'
import type { RuleChanges } from '../../engine/rules/settings'
import { systemOf } from '../../engine/systems'
import { everyone } from '../../world/creatures/roster'

/** The campaign as it would be under changed house rules. */
export function underRules(campaign: Campaign, changes: RuleChanges): Campaign | Refusal {
  const outcome = apply(campaign, { type: 'setRules', changes }, () => 1)
  if (outcome.kind === 'change') return outcome.campaign
  return isRefusal(outcome) && outcome.code !== 'unchanged' ? outcome : campaign
}

const figuresOf = (campaign: Campaign, character: Character): Record<string, string> =>
  systemOf(character).lab?.figures(campaign, character) ?? {}

export interface Shift {
  figure: string
  /** "Ilsa 31 → 59" */
  people: string[]
}

/** Which of the party's numbers differ between two sets of rules. */
export function shifts(before: Campaign, after: Campaign): Shift[] {
  const moved = everyone(before).flatMap((character) => {
    const old = figuresOf(before, character)
    return Object.entries(figuresOf(after, after.characters[character.id] ?? character))
      .filter(([figure, value]) => figure in old && old[figure] !== value)
      .map(([figure, value]) => ({ figure, words: `${character.name} ${old[figure] ?? ''} → ${value}` }))
  })
  return [...Map.groupBy(moved, ({ figure }) => figure)].map(([figure, all]) => ({
    figure,
    people: all.map(({ words }) => words),
  }))
}
