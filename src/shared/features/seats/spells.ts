import type { Id } from '../../base/fields'
import type { Campaign, Character } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import type { Quote } from '../../kernel/offers'
import { spellFigures } from '../../world/casting/card'
import type { SeatSpell } from './model'

export const seatSpell = ({ working, level, cost, works, harm, harmName }: Quote): SeatSpell => ({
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
  basis: string
  spells: SeatSpell[]
}

/** A view is made after every act, and a cleric has hundreds of spells. Each caster's latest list goes with its house rules. */
const KEPT = new WeakMap<Campaign['rules'], Map<Id, Kept>>()

/** By level, and then name. */
export function spellsFor(campaign: Campaign, character: Character): SeatSpell[] {
  const offers = systemOf(character).casting?.offers
  if (!offers) return []
  const lists = KEPT.get(campaign.rules) ?? new Map<Id, Kept>()
  const [kept, basis] = [lists.get(character.id), JSON.stringify(offers.basis(campaign, character))]
  if (kept?.catalogue === campaign.spells && kept.basis === basis) return kept.spells
  const spells = offers
    .quotes(campaign, character)
    .map(seatSpell)
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
  KEPT.set(campaign.rules, lists.set(character.id, { catalogue: campaign.spells, basis, spells }))
  return spells
}
