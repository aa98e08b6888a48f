import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import { clause, holderName, itemName, namesOf, type Wordings, type Words } from '../../kernel/wording'
import { landingWords } from '../../world/casting/wording'
import { modifierWords } from '../../world/creatures/modifiers'

/** "Ilsa drop Ruby" */
const deal = (campaign: Campaign, verb: string, item: Id): Words => [
  holderName(campaign, campaign.items[item]?.holder),
  verb,
  itemName(campaign, item),
]

export const itemWordings: Wordings = {
  useItem: (use, campaign) => [deal(campaign, 'use', use.item), landingWords(campaign, use)],
  giveItem: ({ item, to }, campaign) => [deal(campaign, 'give', item), 'to', holderName(campaign, to)],
  renameItem: ({ item, name }, campaign) => [deal(campaign, 'rename', item), 'to', name],
  removeItem: ({ item }, campaign) => deal(campaign, 'drop', item),
  setUses: ({ item, left }, campaign) => [deal(campaign, 'charges', item), left],
  setWorn: ({ item, worn }, campaign) => deal(campaign, worn ? 'wear' : 'unwear', item),
  wear: ({ who, name, modifiers }, campaign) => [
    namesOf(campaign, who),
    'wear',
    name,
    modifiers?.map(modifierWords),
  ],
  addGear: ({ holder, name, modifiers }, campaign) => [
    holderName(campaign, holder),
    'carry',
    name,
    modifiers?.map(modifierWords),
  ],
  addSpellItem: ({ holder, form, spell, left = 1, casterLevel }, campaign) => [
    [holderName(campaign, holder), form, spell, `x${left}`],
    clause('cl', casterLevel),
  ],
  addCounter: ({ holder, name, left, daily }, campaign) => [
    holderName(campaign, holder),
    'counter',
    name,
    left,
    daily && 'daily',
  ],
}
