import { z } from 'zod'
import { listOf, name, shortText, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { range } from '../../base/range'
import { DAY } from '../../base/units'
import { longText } from '../creatures/model'
import { isDuration, spellSeconds } from './duration'
import { outcomesProblem } from './reading-outcomes'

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

export const casterLevelField = whole('The caster level', 1, LIMITS.casterLevel)

const spellLevel = whole('A spell’s level', 0, 9)

export const AIMS = ['self', 'one', 'several', 'area', 'none'] as const

export const STANCES = ['helpful', 'allies', 'hostile', 'both'] as const
export type Stance = (typeof STANCES)[number]

/** What a spell may go without. A campaign's version of a shipped spell has the shipped ones, unless it has its own. */
export const spellDetails = z
  .object({
    stance: z.enum(STANCES),
    subschool: shortText('A subschool'),
    descriptors: shortText('The descriptors'),
    components: shortText('The components'),
    castingTime: shortText('A casting time'),
    range: shortText('A range'),
    aim: z.enum(AIMS),
    area: shortText('An area'),
    /** In full: "Reflex half". */
    savingThrow: shortText('A saving throw'),
    resistance: shortText('Spell resistance'),
    gp: whole('The cost of components', 0, 1_000_000),
    xp: whole('The cost in XP', 0, 1_000_000),
    outcomes: longText('Outcomes').superRefine((text, context) => {
      const message = outcomesProblem(text)
      if (message) context.addIssue({ code: 'custom', message })
    }),
    summary: longText('Summaries'),
  })
  .partial()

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
  ...spellDetails.shape,
})
export type Spell = z.output<typeof spell>
