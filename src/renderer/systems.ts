import type { Component } from 'vue'
import type { SystemId } from '@shared/campaign/magic-system'
import type { Campaign, Character } from '@shared/campaign/model'
import type { MagicFacts } from './board/facts'
import { manaFace } from './mana/face'
import PlainSheet from './sheet/PlainSheet.vue'

/** The page's side of the seam: how a magic system shows itself. */
export interface SystemFace<C extends Character = Character> {
  /** A line on what the system is, for choosing it. */
  pitch: string
  facts(campaign: Campaign, character: C): MagicFacts
  /** In place of class and level under the name. */
  calling?(character: C): string
  /** The classes that a new character may take. */
  classes(campaign: Campaign): string[]
  /** Each takes the character as `caster`. */
  castDialog?: Component
  sheet: Component
  /** Its tables and lists in the house rules, and its part of a spell in the spell browser. */
  ruleTables?: Component
}

export const FACES: Record<SystemId, SystemFace> = {
  mana: manaFace,
  none: {
    pitch: '',
    facts: () => ({ gauge: null, rate: null, chips: [] }),
    classes: () => [],
    sheet: PlainSheet,
  },
}

export const faceOf = (character: Character): SystemFace => FACES[character.magic.system]
