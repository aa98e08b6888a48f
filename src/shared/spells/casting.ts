import type { Campaign } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import { didYouMean, hasName } from '../names'
import { allSpells, findSpell } from './catalogue'

const MOST_RECENT = 3

/** Why a name gives no spell to cast. `written` is what the caster's own book says. */
export function unknownSpell(campaign: Campaign, name: string, written: readonly string[]): Refusal {
  if (findSpell(campaign, name) ?? hasName(written, name))
    return refuse('noLevel', `${name} has no level yet. Give it one under Spells, or cast by level.`)
  const names = allSpells(campaign).map((spell) => spell.name)
  return refuse('unknownSpell', `There is no spell called “${name}”.${didYouMean(name, names)}`)
}

export const withRecent = (recent: readonly string[], spell: string): string[] =>
  [spell, ...recent.filter((other) => other !== spell)].slice(0, MOST_RECENT)
