import type { Component } from 'vue'
import type { Chart } from '@shared/base/chart'
import type { Campaign, Character } from '@shared/engine/campaign'
import type { Sheet } from '@shared/engine/sheets/sheet'
import type { SystemId } from '@shared/kernel/system'
import type { Spell } from '@shared/world/spells/model'
import type { MagicFacts } from '../features/row/facts'
import PlainSheet from '../features/sheet/PlainSheet.vue'
import { fudgeFace } from '../systems/fudge/face'
import { manaFace } from '../systems/mana/face'

/** The page's side of the seam: how a magic system shows itself. */
export interface SystemFace<C extends Character = Character> {
  /** A line on what the system is, for choosing it. */
  pitch: string
  facts(campaign: Campaign, character: C): MagicFacts
  /** The classes that a new character may take. */
  classes(campaign: Campaign): string[]
  /** What a character made in the page starts with. */
  newcomer?: Sheet
  /** Each takes the character as `caster`. */
  castDialog?: Component
  sheet: Component
  /** For the lab: its plots, and its typical casters, each made from one figure that the GM picks. */
  charts?(campaign: Campaign, character: C): Chart[]
  typical?: (campaign: Campaign) => { name: string; rank: string; sheet: (rank: number) => Sheet }[]
  /** Its tables and lists in the house rules. */
  ruleTables?: Component
  /** Its column in the spell browser. The editor takes `spells`, and a `label` when it stands in a cell. */
  spellColumn?: { title: string; cell: (campaign: Campaign, spell: Spell) => string; editor: Component }
}

export const FACES: Record<SystemId, SystemFace> = {
  mana: manaFace,
  fudge: fudgeFace,
  none: {
    pitch: '',
    facts: () => ({ gauge: null, rate: null, chips: [] }),
    classes: () => [],
    sheet: PlainSheet,
  },
}

export const faceOf = (character: Character): SystemFace => FACES[character.magic.system]
