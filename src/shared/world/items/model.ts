import { z } from 'zod'
import { id, name, whole } from '../../base/fields'
import { modifiers } from '../creatures/modifiers'
import { casterLevelField } from '../spells/model'

/** What every kind of item has. `holder` is null for the party's stash. */
export const itemFields = { id, name, holder: id.nullable() }

/** Anything that can be worn. Its modifiers count only while it is. */
const gear = z.object({ ...itemFields, kind: z.literal('gear'), worn: z.boolean(), modifiers })
export type Gear = z.output<typeof gear>

export const CHARGED_FORMS = ['wand', 'scroll', 'potion', 'counter'] as const

export const uses = whole('The number of uses', 0, 1000)

/** Anything with uses to count. All but a counter hold a spell. */
const charged = z.object({
  ...itemFields,
  kind: z.literal('charged'),
  form: z.enum(CHARGED_FORMS),
  left: uses,
  /** What a counter is back at, each dawn. */
  daily: uses.optional(),
  spell: name.optional(),
  casterLevel: casterLevelField.optional(),
})
export type Charged = z.output<typeof charged>

/** The kinds that every game has. A magic system may add its own. */
export const commonItems = [gear, charged] as const
