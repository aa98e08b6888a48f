import type { Campaign } from '@shared/engine/campaign'
import { roomIn } from '@shared/systems/mana/items'
import type { Gem, ManaCharacter } from '@shared/systems/mana/model'
import { repertoire } from '@shared/systems/mana/repertoire'
import { itemsOf } from '@shared/world/items/items'
import { allSpells } from '@shared/world/spells/catalogue'
import { SPELL_LEVELS, type SpellList } from '@shared/world/spells/model'

export function spellsLacking(
  campaign: Campaign,
  caster: ManaCharacter,
  list: SpellList,
  upTo = Math.max(...SPELL_LEVELS),
): string[] {
  const held = new Set(repertoire(campaign, caster).map(({ spell }) => spell.name))
  return allSpells(campaign)
    .filter(({ name, levels }) => !held.has(name) && (levels[list] ?? Infinity) <= upTo)
    .map(({ name }) => name)
}

export const gemsToFill = (campaign: Campaign, maker: ManaCharacter): Gem[] =>
  itemsOf(campaign, maker.id)
    .filter((item) => item.kind === 'gem')
    .filter((gem) => roomIn(campaign.rules.mana, gem) > 0)
