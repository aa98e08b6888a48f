import { adoptSystem, type MagicSystem, type MagicSystems, type SystemId } from '../kernel/system'
import { fudgeSystem } from '../systems/fudge/system'
import { manaSystem } from '../systems/mana/system'
import { noMagic } from '../systems/none/system'
import { everyone } from '../world/creatures/roster'
import { newCampaign, type Campaign, type Character } from './campaign'

export const SYSTEMS: MagicSystems = { mana: manaSystem, fudge: fudgeSystem, none: noMagic }

export const systemOf = (character: Character): MagicSystem => SYSTEMS[character.magic.system]

/** The campaign's own system, and any other that one of its characters uses. */
export const systemsInPlay = (campaign: Campaign): SystemId[] => [
  ...new Set([campaign.system, ...everyone(campaign).map(({ magic }) => magic.system)]),
]

export function campaignOf(title: string, system: Campaign['system']): Campaign {
  const campaign = newCampaign(title)
  adoptSystem(campaign, SYSTEMS, system)
  return campaign
}
