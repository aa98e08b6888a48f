import { z } from 'zod'
import { name, whole } from '../../base/fields'
import { repeatedName } from '../../base/names'

/** Arts are kept by position, so that renaming one loses nothing. The first is the Forge. */
export const art = whole('An art', 0, 9)

export const fudgeRules = z.object({
  components: z.enum(['always', 'onSuccess']),
  enduranceUses: z.enum(['current', 'maximum']),
  enduranceTarget: whole('The endurance target', -10, 10),
  artNames: z
    .array(name)
    .length(10, 'There are ten arts.')
    .refine((names) => !repeatedName(names), 'Two arts have the same name.'),
  /** The GM's own assignments, by `spellKey`. */
  spellArts: z.record(z.string(), art),
})
export type FudgeRules = z.output<typeof fudgeRules>

export const AUTHORS_FUDGE_RULES: FudgeRules = {
  components: 'always',
  enduranceUses: 'current',
  enduranceTarget: 0,
  // The author names only the Forge.
  artNames: ['Forge', 'Claw', 'Eagle', 'Flame', 'Hearth', 'Lantern', 'Skull', 'Storm', 'Tree', 'Web'],
  spellArts: {},
}
