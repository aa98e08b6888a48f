import { hasName } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import { allSpells } from '../../world/spells/catalogue'
import type { Mage } from './model'

/** The spells that could yet be bought or scribed. */
export function spellsLacking(campaign: Campaign, mage: Mage): string[] {
  const held = mage.magic.spells.map(({ name }) => name)
  return allSpells(campaign).flatMap(({ name, levels }) =>
    levels.wizard === undefined || hasName(held, name) ? [] : [name],
  )
}
