import { hasName } from '@shared/base/names'
import type { Campaign } from '@shared/engine/campaign'
import type { Mage } from '@shared/systems/fudge/model'
import { allSpells } from '@shared/world/spells/catalogue'

export function spellsLacking(campaign: Campaign, mage: Mage): string[] {
  const held = mage.magic.spells.map(({ name }) => name)
  return allSpells(campaign).flatMap(({ name, levels }) =>
    levels.wizard === undefined || hasName(held, name) ? [] : [name],
  )
}
