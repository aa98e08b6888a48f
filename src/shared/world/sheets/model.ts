import { z } from 'zod'
import { listOf, name } from '../../base/fields'

/** What a sheet remembers of how it was edited. */
export const editingFields = {
  /** The figures that nobody has typed. */
  assumed: listOf(name).optional(),
  /** How far each typed total would have moved, had it followed the edits since. */
  offered: z.record(name, z.int()).optional(),
  /** What a lowered maximum cut off: of hit points, and of mana (in 3600ths) or Endurance. See `refit`. */
  hpCutOff: z.int().min(0).optional(),
  reserveCutOff: z.int().min(0).optional(),
}
