/** Worn items, from another program's names to the words of a sheet. */
import { modifierWords, type Modifier } from '@shared/world/creatures/modifiers'
import { usualFor } from '@shared/world/items/gear'
import type { Edition } from './d20-rules'

export interface Worn {
  name: string
  modifiers: Modifier[]
  /** The most that Dex adds to AC under it. */
  maxDex?: number
}

/** The first that fits counts. Pathfinder's medium and heavy armours give 1 more AC. */
const ARMOURS: [name: RegExp, maxDex: number, weight: 'light' | 'heavier'][] = [
  [/padded/i, 8, 'light'],
  [/studded/i, 5, 'light'],
  [/leather/i, 6, 'light'],
  [/shirt/i, 4, 'light'],
  [/tower/i, 2, 'light'],
  [/hide|elven/i, 4, 'heavier'],
  [/scale|breast/i, 3, 'heavier'],
  [/chain/i, 2, 'heavier'],
  [/banded|full/i, 1, 'heavier'],
  [/splint|half/i, 0, 'heavier'],
]

/** PCGen's and Pathfinder's names for the usual items. */
const RENAMED: [RegExp, string][] = [
  [/\//g, ' '],
  [/mithral shirt/i, 'Chain Shirt'],
  [/\b(mithral|masterwork|darkwood|small|medium)\b/gi, ''],
  [/\bmetal\b/i, 'Steel'],
  [/\bwood\b/i, 'Wooden'],
  [/^ring \(/i, 'Ring of ('],
  [/^headband of vast intelligence.*/i, 'Headband of Intellect'],
  [/^headband of inspired wisdom/i, 'Periapt of Wisdom'],
  [/^headband of alluring charisma/i, 'Cloak of Charisma'],
  [/^belt of incredible dexterity/i, 'Gloves of Dexterity'],
  [/^belt of mighty constitution/i, 'Amulet of Health'],
]

const MITHRAL = { lessFailure: 10, moreDex: 2 }

const PLUS = /\+(\d{1,2})\b/

interface Described {
  name: string
  /** What a custom item was made from, and how. */
  base?: string
  plus?: number
  isMithral?: boolean
}

/** Undefined unless it is one of the usual items. */
export function usualItem(item: Described, edition: Edition): Worn | undefined {
  const { name, base = name, isMithral = /mithral/i.test(name) } = item
  const plus = item.plus ?? PLUS.exec(name)?.[1]
  const kind = RENAMED.reduce((text, [from, to]) => text.replace(from, to), base.replace(PLUS, ''))
  const usual = usualFor(plus ? `${kind} +${plus}` : kind)
  if (usual.length === 0) return undefined
  const isArmour = usual.some(({ stat }) => stat === 'failure')
  if (!isArmour) return { name, modifiers: usual }
  const [, maxDex, weight] = ARMOURS.find(([pattern]) => pattern.test(kind)) ?? []
  const metal = isMithral ? MITHRAL : { lessFailure: 0, moreDex: 0 }
  const moreAc = edition === 'Pathfinder' && weight === 'heavier' ? 1 : 0
  const modifiers = usual.map((one) => ({
    ...one,
    amount: one.stat === 'failure' ? Math.max(0, one.amount - metal.lessFailure) : one.amount + moreAc,
  }))
  return { name, modifiers, maxDex: maxDex === undefined ? undefined : maxDex + metal.moreDex }
}

/** The plus goes last in the name, where it cannot be taken for a modifier, as in "+1 Shield". */
export function wornWords({ name, modifiers }: Worn): string {
  const words = name
    .replace(/[+−-]\d+%?|["“”]/g, '')
    .replace(/\(\s?\)/g, '')
    .replace(/ \)/g, ')')
    .split(/\s+/)
  return [...words, PLUS.exec(name)?.[0], ...modifiers.map(modifierWords)].filter(Boolean).join(' ')
}
