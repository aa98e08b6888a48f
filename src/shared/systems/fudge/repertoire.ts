import type { Campaign } from '../../engine/campaign'
import { allSpells, spellKey } from '../../world/spells/catalogue'
import { artOf } from './arts'
import type { Mage } from './model'

/** What is in the mage's book or belongs to an art that they hold. */
export function mageSpells(
  campaign: Campaign,
  { magic }: Mage,
): { name: string; level: number; inBook: boolean }[] {
  const written = new Set(magic.spells.map(({ name }) => spellKey(name)))
  return allSpells(campaign).flatMap((spell) => {
    const [level, inBook] = [spell.levels.wizard, written.has(spellKey(spell.name))]
    const has = inBook || magic.arts.includes(artOf(campaign.rules.fudge, spell))
    return has && level !== undefined ? [{ name: spell.name, level, inBook }] : []
  })
}
