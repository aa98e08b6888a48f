/** What the readers of other programs' d20 characters share. */
import { hasName } from '@shared/base/names'
import { isRefusal, validate, type Refusal } from '@shared/base/refusal'
import { headerOf } from '@shared/engine/sheets/columns'
import { sheet, type Sheet } from '@shared/engine/sheets/sheet'
import { SYSTEMS } from '@shared/engine/systems'
import { advancesOf } from '@shared/world/creatures/prestige'
import type { Reading } from './reading'

/** Other programs have many skills. These are the ones that casting checks use. */
export const CASTING_SKILLS = ['Spellcraft', 'Knowledge: religion', 'Wilderness Lore', 'Perform'] as const
export type CastingSkill = (typeof CASTING_SKILLS)[number]

export const isMagicFeat = (feat: string): boolean =>
  Object.values(SYSTEMS).some(({ sheets }) => sheets.usesFeat?.(feat))

/** Part of a sheet, with what was assumed to arrive at it. */
export interface Finding {
  sheet: Sheet
  notes: string[]
}

export const notesIf = (applies: boolean, note: string): string[] => (applies ? [note] : [])

export function castingRanks(ranksIn: (skill: CastingSkill) => number): Finding {
  const held = CASTING_SKILLS.map((skill) => ({ skill, ranks: ranksIn(skill) }))
  return {
    sheet: { ranks: held.map(({ skill, ranks }) => ({ skill, ranks: Math.floor(ranks) })) },
    notes: held.flatMap(({ skill, ranks }) =>
      notesIf(ranks % 1 > 0, `${ranks} ranks of ${skill} count as ${Math.floor(ranks)}.`),
    ),
  }
}

/** Without any, the list is left alone, and a new wizard is owed the usual first spells. */
export const spellsHeld = (names: string[]): Finding => ({
  sheet: names.length > 0 ? { spells: [...new Set(names)] } : {},
  notes: [],
})

/** Spell Focus does nothing without its school, which a player may not have chosen yet. */
export function featsHeld(names: string[], isKept: (feat: string) => boolean = isMagicFeat): Finding {
  const unschooled = names
    .filter((name) => !isKept(name))
    .flatMap((name) => /^(?:Greater )?Spell Focus/i.exec(name)?.[0] ?? [])
  return {
    sheet: { feats: names.filter(isKept) },
    notes: unschooled.map((name) => `${name} names no school of magic, so it was left out.`),
  }
}

/** Every kind of elf and half-elf, however the program writes it: "Elf (Wood)", "Elf, High", "Drow". */
export const racialDefences = (race: string): string[] => (/\b(elf|drow)\b/i.test(race) ? ['elf'] : [])

/** Without any, those that the GM has typed are left alone. */
export const defencesHeld = (defences: string[]): Finding => ({
  sheet: defences.length > 0 ? { defences: defences.join('; ') } : {},
  notes: [],
})

export interface ClassLevel {
  name: string
  level: number
}

/** The arcane come first, as a mystic theurge's mana dice go to the first class that it advances. */
const CORE_CASTERS = ['Wizard', 'Sorcerer', 'Bard', 'Cleric', 'Druid', 'Paladin', 'Ranger']

/** A prestige class is told what it advances only where there is a choice; the sheet fills in the rest. */
export function classesHeld(held: ClassLevel[], chosenFor: (prestige: string) => string[]): Finding {
  const names = held.map(({ name }) => name)
  const casters = CORE_CASTERS.filter((caster) => hasName(names, caster))
  const notes: string[] = []
  const classes = held.map((one) => {
    const places = advancesOf(one.name).length
    if (places === 0 || casters.length <= places) return one
    const advances = casters.filter((caster) => hasName(chosenFor(one.name), caster))
    if (advances.length === places) return { ...one, advances }
    notes.push(`${one.name} was taken to advance the highest class that it can.`)
    return one
  })
  return { sheet: { classes }, notes }
}

/** One character from a file's findings. Each note says whom it is about, as several files may come at once. */
export function oneCharacter(source: string, findings: Finding[]): Reading | Refusal {
  const read = validate(
    sheet,
    findings.reduce<Sheet>((all, one) => ({ ...all, ...one.sheet }), {}),
  )
  if (isRefusal(read)) {
    const place = [source, headerOf(read.field ?? '')].filter(Boolean).join(', ')
    return { ...read, message: `${place}: ${read.message}` }
  }
  return {
    rows: [{ place: source, sheet: read }],
    notes: findings.flatMap(({ notes }) => notes).map((note) => `${read.name ?? source}: ${note}`),
  }
}
