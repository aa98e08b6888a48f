/** What the readers of other programs' d20 characters share. */
import { hasName } from '@shared/base/names'
import { isRefusal, validate, type Refusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import { headerOf } from '@shared/engine/sheets/columns'
import { sheet, type Sheet } from '@shared/engine/sheets/sheet'
import { SYSTEMS } from '@shared/engine/systems'
import { advancesOf } from '@shared/world/creatures/prestige'
import { isCoreClass, type ClassLevel } from './d20-rules'
import type { Reading } from './reading'

/** What to do about a character that cannot be read. */
export const INSTEAD = 'Put the figures in a spreadsheet and import that, or type them into New character.'

/** Other programs have many skills. These are the ones that casting checks use. */
export const CASTING_SKILLS = ['Spellcraft', 'Knowledge: religion', 'Wilderness Lore', 'Perform'] as const
export type CastingSkill = (typeof CASTING_SKILLS)[number]

export const isMagicFeat = (feat: string): boolean =>
  Object.values(SYSTEMS).some(({ sheets }) => sheets.usesFeat?.(feat))

/** Part of a sheet, with what was assumed to arrive at it. */
export interface Finding {
  sheet: Sheet
  /** What must not overwrite the play of a character who is here already. */
  whenNew?: Sheet
  notes: string[]
}

export const notesIf = (applies: boolean, note: string): string[] => (applies ? [note] : [])

const MOST_NAMED = 12

/** One note for all of these names, or none if there are none. */
export function noteOn(names: string[], words: (list: string) => string): string[] {
  const all = [...new Set(names)]
  const rest = notesIf(all.length > MOST_NAMED, `${all.length - MOST_NAMED} more`)
  return notesIf(all.length > 0, words(allOf([...all.slice(0, MOST_NAMED), ...rest])))
}

export const uncounted = (names: string[]): Finding => ({
  sheet: {},
  notes: noteOn(names, (list) => `Not counted, so check the figures: ${list}.`),
})

/** The wounds in a file are only where a new character starts. */
export const woundsHeld = (hp: number, max: number): Finding =>
  hp < max
    ? {
        sheet: {},
        whenNew: { hp },
        notes: [`The file’s ${hp} of ${max} hit points count only for a new character.`],
      }
    : { sheet: {}, notes: [] }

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

/** The arcane come first, as a mystic theurge's mana dice go to the first class that it advances. */
export const CORE_CASTERS: { name: string; skill: CastingSkill }[] = [
  { name: 'Wizard', skill: 'Spellcraft' },
  { name: 'Sorcerer', skill: 'Spellcraft' },
  { name: 'Bard', skill: 'Perform' },
  { name: 'Cleric', skill: 'Knowledge: religion' },
  { name: 'Druid', skill: 'Wilderness Lore' },
  { name: 'Paladin', skill: 'Knowledge: religion' },
  { name: 'Ranger', skill: 'Wilderness Lore' },
]

/** A mystic theurge advances two classes, and no class more. */
const MOST_ADVANCED = 2

/** A prestige class of the SRD is told what it advances only where there is a choice; the sheet fills in the rest. */
export function classesHeld(held: ClassLevel[], chosenFor: (prestige: string) => string[]): Finding {
  const names = held.map(({ name }) => name)
  const casters = CORE_CASTERS.map(({ name }) => name).filter((caster) => hasName(names, caster))
  const notes: string[] = []
  const classes = held.map(({ name, level }) => {
    const advances = casters.filter((caster) => hasName(chosenFor(name), caster)).slice(0, MOST_ADVANCED)
    if (!isCoreClass(name) && advances.length > 0) {
      notes.push(`Every level of ${name} was taken to advance ${allOf(advances)}.`)
      return { name, level, advances }
    }
    const places = advancesOf(name).length
    const hasChoice = places > 0 && casters.length > places
    if (!hasChoice) return { name, level }
    if (advances.length === places) return { name, level, advances }
    notes.push(`${name} was taken to advance the highest class that it can.`)
    return { name, level }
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
  const whenNew = findings.find((one) => one.whenNew)?.whenNew
  return {
    rows: [{ place: source, sheet: read, ...(whenNew && { whenNew }) }],
    notes: findings.flatMap(({ notes }) => notes).map((note) => `${read.name ?? source}: ${note}`),
  }
}
