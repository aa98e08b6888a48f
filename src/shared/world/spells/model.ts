import { z } from 'zod'
import { listOf, name, shortText, whole } from '../../base/fields'
import { range } from '../../base/range'
import { DAY } from '../../base/units'
import { isDuration, spellSeconds } from './duration'

export const SPELL_LISTS = ['wizard', 'cleric', 'druid', 'bard', 'paladin', 'ranger'] as const
export const spellList = z.enum(SPELL_LISTS)
export type SpellList = z.output<typeof spellList>

export const SCHOOLS = [
  'Abjuration',
  'Conjuration',
  'Divination',
  'Enchantment',
  'Evocation',
  'Illusion',
  'Necromancy',
  'Transmutation',
  'Universal',
] as const

export const SPELL_LEVELS: readonly number[] = range(0, 9)

const spellLevel = whole('A spell’s level', 0, 9)

export const spell = z.object({
  name,
  school: z.enum(SCHOOLS),
  levels: z.partialRecord(spellList, spellLevel),
  domains: listOf(z.object({ name, level: spellLevel })),
  duration: shortText('A duration').refine(
    (text) => isDuration(text) && (spellSeconds(text, 1) ?? 0) <= 366 * DAY,
    'A duration reads like 1 round/level, 10 min./level, 24 hours or Instantaneous, and is at most a year.',
  ),
  save: shortText('A save'),
})
export type Spell = z.output<typeof spell>
