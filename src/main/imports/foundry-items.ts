/** What the items of D35E and PF1 actors have in common. */
import { hasName } from '@shared/base/names'
import { featsHeld, noteOn, notesIf, spellsHeld, type CastingSkill, type Finding } from './d20-character'
import type { Feat } from './d20-rules'

export interface Labelled {
  name: string
  type: string
  spellbook?: unknown
}

export const SKILL_KEYS = {
  Spellcraft: 'spl',
  'Knowledge: religion': 'kre',
  'Wilderness Lore': 'sur',
  Perform: 'prf',
} as const satisfies Record<CastingSkill, string>

const ITEM_TYPES = new Set(
  'alignment attack aura buff card class consumable container damage-type enhancement equipment feat full-attack implant loot material race spell valuable weapon'.split(
    ' ',
  ),
)

export const namesOfType = (items: Labelled[], wanted: string): string[] =>
  items.filter(({ type }) => type === wanted).map(({ name }) => name)

/** Foundry keeps a feat's choice in its name: "Skill Focus (Perform (Dance))", "Skill Focus: Spellcraft". */
export function featNamed(written: string): Feat {
  const at = written.search(/[(:[]/)
  if (at < 0) return { name: written, choices: [''] }
  const choice = written.slice(at + 1).replace(/[)\]]$/, '')
  return { name: written.slice(0, at).trim(), choices: [choice.trim()] }
}

export const strayItems = (items: Labelled[]): Finding => ({
  sheet: {},
  notes: noteOn(
    items
      .filter(({ type }) => !ITEM_TYPES.has(type))
      .map(({ name, type }) => `${name} (${type || 'no type'})`),
    (list) => `Left out, as the type of item is not known: ${list}.`,
  ),
})

export const levellessClasses = (names: string[]): string[] =>
  noteOn(names, (list) => `Left out, as the file gives no levels: ${list}.`)

export function magicOf(items: Labelled[]): Finding[] {
  const feats = namesOfType(items, 'feat')
  const domains = feats.flatMap((feat) => /^(.+) Domain$/i.exec(feat)?.[1] ?? [])
  const spells = items.filter(({ type }) => type === 'spell')
  const cast = spells.filter(({ spellbook }) => spellbook !== 'spelllike')
  const isCleric = hasName(namesOfType(items, 'class'), 'Cleric')
  return [
    spellsHeld(cast.map(({ name }) => name)),
    featsHeld(feats),
    {
      sheet: domains.length > 0 ? { domains } : {},
      notes: [
        ...notesIf(cast.length < spells.length, 'Spell-like abilities were left out.'),
        ...notesIf(isCleric && domains.length === 0, 'The file gives no domains.'),
      ],
    },
  ]
}
