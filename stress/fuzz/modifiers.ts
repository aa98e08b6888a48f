import { SYSTEMS } from '@shared/engine/systems'
import { MODIFIER_TYPES } from '@shared/world/creatures/modifiers'
import { statsOf } from '@shared/world/creatures/reading-modifiers'
import { anyNumber, joined, perhaps, pick, sequence, sometimesMutated, usually } from './mutation'

export const anyType = usually(...MODIFIER_TYPES)
export const anyStat = usually(...statsOf(SYSTEMS))

export const wellFormedModifier = sequence(
  pick('+', '+', '-', '−'),
  anyNumber,
  perhaps(' ', anyType),
  ' ',
  anyStat,
)

export const anyModifiers = sometimesMutated(
  pick(' ', ', ').chain((between) => joined(between, wellFormedModifier, 3)),
  500,
)
