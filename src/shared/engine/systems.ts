import { nonEmpty } from '../base/objects'
import { playableOf, type MagicSystem, type MagicSystems, type SystemId } from '../kernel/system'
import { fudgeSystem } from '../systems/fudge/system'
import { manaSystem } from '../systems/mana/system'
import { noMagic } from '../systems/none/system'
import { everyone } from '../world/creatures/roster'
import type { Campaign, Character } from './campaign'

/** One of the three lists that name the systems. The others are in `system-data.ts`, and the page's `shell/faces.ts`. */
export const MANIFESTS = {
  mana: manaSystem,
  fudge: fudgeSystem,
  none: noMagic,
}

/** The same, without the type of each one's commands. */
export const SYSTEMS: MagicSystems = { ...MANIFESTS }

/** The systems that a campaign can have as its own. */
export const PLAYABLE = nonEmpty(playableOf(SYSTEMS))

export const systemOf = (character: Character): MagicSystem => SYSTEMS[character.magic.system]

export const rollD20 = (systems: readonly SystemId[]): boolean =>
  systems.some((system) => SYSTEMS[system].dice === 'd20')

/** The campaign's own system, and any other that one of its characters uses. */
export const systemsInPlay = (campaign: Campaign): SystemId[] => [
  ...new Set([campaign.system, ...everyone(campaign).map(({ magic }) => magic.system)]),
]

/** A table where nobody plays by the d20 is not offered its figures. */
export const playsD20 = (campaign: Campaign): boolean => rollD20(systemsInPlay(campaign))
