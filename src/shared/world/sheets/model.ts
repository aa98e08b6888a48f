import { z } from 'zod'

/** The figures that Manaboard fills in for a new character. */
export const ASSUMABLE = [
  'int',
  'wis',
  'cha',
  'con',
  'fortitude',
  'concentration',
  'maxHp',
  'ranks',
  'thaumatology',
  'maxEndurance',
] as const

/** The totals that rest on other figures of the sheet. */
export const TOTALS = ['fortitude', 'concentration', 'maxHp', 'ranks', 'maxMana'] as const
export type Total = (typeof TOTALS)[number]

/** What a sheet remembers of how it was edited. */
export const editingFields = {
  /** The figures that nobody has typed. */
  assumed: z.array(z.enum(ASSUMABLE)).optional(),
  /** How far each typed total would have moved, had it followed the edits since. */
  offered: z.partialRecord(z.enum(TOTALS), z.int()).optional(),
  /** What a lowered maximum cut off: of hit points, and of mana (in 3600ths) or Endurance. See `refit`. */
  hpCutOff: z.int().min(0).optional(),
  reserveCutOff: z.int().min(0).optional(),
}
