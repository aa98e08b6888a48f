import type { Campaign } from '../../engine/campaign'
import { allSpells } from '../../world/spells/catalogue'
import { SPELL_LEVELS, type SpellList } from '../../world/spells/model'
import { gemsOf, roomIn } from './items'
import type { Gem, ManaCharacter } from './model'
import { repertoire } from './repertoire'

/** The spells of a list that the caster could yet come by. */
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
  gemsOf(campaign, maker.id).filter((gem) => roomIn(campaign.rules.mana, gem) > 0)
