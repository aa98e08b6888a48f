import type { Campaign, Character } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import type { Quote } from '../../kernel/offers'
import { spellFigures } from '../../world/casting/card'
import type { SeatSpell } from './model'

const seatSpell = ({ working, level, cost, works, harm, harmName }: Quote): SeatSpell => ({
  name: working.spell.name,
  level,
  does: spellFigures(working).join(', '),
  cost,
  works,
  harm,
  harmName,
})

interface Kept {
  catalogue: Campaign['spells']
  spells: SeatSpell[]
}

const MOST_KEPT = 64

/** A view is made after every act, and a cleric has hundreds of spells. Lists are kept by house rules, then by basis. */
const KEPT = new WeakMap<Campaign['rules'], Map<string, Kept>>()

/** By level, and then name. */
export function spellsFor(campaign: Campaign, character: Character): SeatSpell[] {
  const offers = systemOf(character).casting?.offers
  if (!offers) return []
  const lists = KEPT.get(campaign.rules) ?? new Map<string, Kept>()
  const basis = JSON.stringify(offers.basis(campaign, character))
  const kept = lists.get(basis)
  if (kept?.catalogue === campaign.spells) return kept.spells
  const spells = offers
    .quotes(campaign, character)
    .map(seatSpell)
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
  const [oldest] = lists.keys()
  if (oldest !== undefined && lists.size >= MOST_KEPT) lists.delete(oldest)
  KEPT.set(campaign.rules, lists.set(basis, { catalogue: campaign.spells, spells }))
  return spells
}
