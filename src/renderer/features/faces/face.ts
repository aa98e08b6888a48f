import type { Component, InjectionKey } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Campaign, Character, Item } from '@shared/engine/campaign'
import type { Newcomers } from '@shared/kernel/newcomers'
import type { SystemId } from '@shared/kernel/system'
import type { Spell, SpellList } from '@shared/world/spells/model'
import { handed } from '../../ui/handed'
import type { Taking } from '../../ui/props'
import type { MagicFacts } from './magic-facts'

/** How a magic system shows itself. What it leaves out is made from its manifest, or is not offered. */
export interface SystemFace<C extends Character = Character> {
  /** Its share of a row. By default, a gauge of its reserve. */
  facts?(campaign: Campaign, character: C): MagicFacts
  /** By default, a box for each of its columns. */
  sheet?: Taking<{ caster: C }>
  castDialog?: Taking<{ caster: C }>
  /** Who can be given tasks, and the controls that queue one. */
  tasks?: { offeredTo(campaign: Campaign, character: C): boolean; adder: Taking<{ caster: C }> }
  newcomers?: Newcomers
  items?: ItemFaces
  /** Its tables and lists in the house rules. */
  ruleTables?: Component
  spellTerms?: SpellTerms
  spellColumn?: SpellColumn
}

export type ItemFaces = { [Kind in Item['kind']]?: ItemFace<Extract<Item, { kind: Kind }>> }

export interface ItemFace<Kind extends Item = Item> {
  /** On the button that adds one, if not the name of its kind. */
  called?: string
  /** Its row, up to the menus that every item has. */
  row: Taking<{ item: Kind }>
  /** Adds one, or edits `item`. */
  dialog: Taking<{ holder: Id | null; item?: Kind }>
}

export interface SpellTerms {
  /** What a duration's "level" is. */
  rank: string
  /** If it casts from one list alone, it is not shown the others, nor domains, nor kinds of save. */
  onlyList?: SpellList
}

/** Its column in the spell browser. */
interface SpellColumn {
  title: string
  /** All that a cell can say, by which the list is narrowed. */
  choices: (campaign: Campaign) => string[]
  cell: (campaign: Campaign, spell: Spell) => string
  /** With a `label` it stands in a cell. Without, it stands above the table, beside the note. */
  editor: Taking<{ spells: readonly Spell[]; label?: string }>
  note: string
}

export type Faces = Record<SystemId, SystemFace>

/** The shell provides these, so that no feature knows a system. */
export const FACES: InjectionKey<Faces> = Symbol('faces')

export const useFaces = (): Faces => handed(FACES)
