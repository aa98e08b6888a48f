import { manaSystem } from '../mana/system'
import type { MagicSystem, MagicSystems } from './magic-system'
import type { Character } from './model'

export const SYSTEMS: MagicSystems = { mana: manaSystem }

export const systemOf = (character: Character): MagicSystem => SYSTEMS[character.magic.system]
