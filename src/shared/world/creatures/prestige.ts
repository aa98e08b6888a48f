import { nameKey } from '../../base/names'

type Advanced = 'arcane' | 'divine' | 'any'

interface PrestigeClass {
  /** One entry for each earlier class whose spellcasting it advances. */
  advances: Advanced[]
  /** How many of its first levels add none. */
  skips?: number
}

const PRESTIGE_CLASSES = new Map<string, PrestigeClass>([
  ['arcane archer', { advances: [] }],
  ['arcane trickster', { advances: ['any'] }],
  ['archmage', { advances: ['arcane'] }],
  // The assassin and the blackguard have spells of their own.
  ['assassin', { advances: [] }],
  ['blackguard', { advances: [] }],
  ['dragon disciple', { advances: [] }],
  ['duelist', { advances: [] }],
  ['dwarven defender', { advances: [] }],
  ['eldritch knight', { advances: ['arcane'], skips: 1 }],
  // It adds caster levels, though no spells a day.
  ['hierophant', { advances: ['divine'] }],
  ['horizon walker', { advances: [] }],
  ['loremaster', { advances: ['any'] }],
  ['mystic theurge', { advances: ['arcane', 'divine'] }],
  ['shadowdancer', { advances: [] }],
  ['thaumaturgist', { advances: ['any'] }],
])

/** The levels of spellcasting that so many levels add. Undefined unless it is a prestige class of the SRD. */
export function spellLevelsGained(className: string, level: number): number | undefined {
  const prestige = PRESTIGE_CLASSES.get(nameKey(className))
  if (!prestige) return undefined
  return prestige.advances.length === 0 ? 0 : Math.max(0, level - (prestige.skips ?? 0))
}

export const advancesOf = (className: string): Advanced[] => [
  ...(PRESTIGE_CLASSES.get(nameKey(className))?.advances ?? []),
]
