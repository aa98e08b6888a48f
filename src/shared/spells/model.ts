import { z } from 'zod'
import { listOf, name, shortText, whole } from '../campaign/fields'
import { range } from '../range'
import { parseDuration } from '../time/duration'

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

/** Seconds in "10m/level" or "24h" at a caster level; undefined if there is nothing to time. */
export function spellSeconds(duration: string, casterLevel: number): number | undefined {
  const [, length = '', perLevel] = /^(.*?)(\/ ?level)?$/i.exec(duration) ?? []
  const seconds = parseDuration(length)
  return seconds ? seconds * (perLevel ? casterLevel : 1) : undefined
}

export const spell = z.object({
  name,
  school: z.enum(SCHOOLS),
  levels: z.partialRecord(spellList, spellLevel),
  domains: listOf(z.object({ name, level: spellLevel })),
  duration: shortText('A duration').refine(
    (text) => text === '' || (spellSeconds(text, 1) ?? Infinity) <= 366 * 24 * 3600,
    'A duration reads like 1r/level, 10m/level or 24h, up to a year; or leave it blank.',
  ),
  save: shortText('A save'),
})
export type Spell = z.output<typeof spell>
