import { manaSystem } from '../mana/system'
import type { MagicSystem, MagicSystems, SystemId } from './magic-system'
import { everyone, type Campaign, type Character } from './model'
import { noMagic } from './no-magic'

export const SYSTEMS: MagicSystems = { mana: manaSystem, none: noMagic }

export const systemOf = (character: Character): MagicSystem => SYSTEMS[character.magic.system]

/** The campaign's own system, and any other that one of its characters uses. */
export const systemsInPlay = (campaign: Campaign): SystemId[] => [
  ...new Set([campaign.system, ...everyone(campaign).map(({ magic }) => magic.system)]),
]
