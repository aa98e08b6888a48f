import { ENERGIES } from './defences'

export const DAMAGE_KINDS = [...ENERGIES, 'nonlethal'] as const
export type DamageKind = (typeof DAMAGE_KINDS)[number]

/** The harm that a cure can name, besides wounds and conditions. */
export const AFFLICTIONS = ['channeling', 'ability damage', 'drain', 'levels', 'nonlethal'] as const
export type Affliction = (typeof AFFLICTIONS)[number]
