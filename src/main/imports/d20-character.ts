/** What the readers of other programs' d20 characters share. */
import { isRefusal, validate, type Refusal } from '@shared/base/refusal'
import { headerOf } from '@shared/engine/sheets/columns'
import { sheet, type Sheet } from '@shared/engine/sheets/sheet'
import { SYSTEMS } from '@shared/engine/systems'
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
