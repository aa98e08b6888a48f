import { parseDuration } from '../../base/duration'
import { sameName } from '../../base/names'
import { remembered } from '../../base/remembered'
import type { Immunity } from '../creatures/defences'
import { SAVES, type Save } from '../creatures/modifiers'
import { spelt } from '../creatures/reading-modifiers'
import { SPELL_LISTS, type Spell, type SpellList, type Stance } from './model'
import type { SpellRules } from './outcomes'
import { parseOutcomes } from './reading-outcomes'

/** What follows from the facts of a spell, as a rulebook words them. */

const rulesIn = remembered(parseOutcomes)

export const rulesOf = ({ outcomes = '' }: Spell): SpellRules => rulesIn(outcomes)

/** One that does not say is hostile if it allows a save. */
export const stanceOf = ({ stance, save }: Spell): Stance => stance ?? (save ? 'hostile' : 'helpful')

const mentions = (list: string | undefined, word: string): boolean =>
  (list ?? '').split(/[,;/]/).some((one) => sameName(one, word))

export const hasDescriptor = ({ descriptors }: Spell, descriptor: string): boolean =>
  mentions(descriptors, descriptor)

/** A spell that lists none, like a cast by level, is taken to have words and gestures. */
export const hasComponent = (spell: Spell | null, component: 'V' | 'S'): boolean =>
  !spell?.components || mentions(spell.components, component)

export const allowsResistance = ({ resistance = '' }: Spell): boolean => /\byes\b/i.test(resistance)

const saveIn = (text = ''): Save | undefined =>
  SAVES.find((save) => save === spelt(/[a-z]+/i.exec(text)?.[0] ?? ''))

/** A helpful spell's save is harmless, so only its full entry names it. It matters to undead who are cured. */
export const saveOf = (spell: Spell): Save | undefined =>
  saveIn(spell.save) ?? (stanceOf(spell) === 'helpful' ? saveIn(spell.savingThrow) : undefined)

/** What a creature must be immune to, to be spared all of it. */
export function natureOf(spell: Spell): Immunity[] {
  const described = (['mind-affecting', 'fear', 'death'] as const).filter((one) => hasDescriptor(spell, one))
  return [...described, ...rulesOf(spell).is]
}

/** 0 for an action, and for anything that cannot be timed. */
export const castingSeconds = ({ castingTime = '' }: Spell): number =>
  parseDuration(castingTime.replace(/^at least |( or |;).*/gi, '')) ?? 0

export function rangeAt({ range = '' }: Spell, casterLevel: number): string {
  if (/^close/i.test(range)) return `${25 + 5 * Math.floor(casterLevel / 2)} ft`
  if (/^medium/i.test(range)) return `${100 + 10 * casterLevel} ft`
  if (/^long/i.test(range)) return `${400 + 40 * casterLevel} ft`
  return range.toLowerCase().replace(/ft\./g, 'ft')
}

/** "100 gp of components", "500 XP" */
export const costWords = ({ gp, xp }: Spell): string[] => [
  ...(gp ? [`${gp.toLocaleString('en')} gp of components`] : []),
  ...(xp ? [`${xp.toLocaleString('en')} XP`] : []),
]

/** The caster level at which each level of spell is first had. A paladin's or a ranger's is half the class level. */
const FIRST_CASTER_LEVELS: Partial<Record<SpellList, number[]>> = {
  bard: [1, 2, 4, 7, 10, 13, 16],
  paladin: [2, 2, 4, 5, 7],
  ranger: [2, 2, 4, 5, 7],
}

/** The least caster level that would cast it by the book, and its level for such a caster. */
export function byTheBook(spell: Spell): { level: number; casterLevel: number } | undefined {
  const fully = (level: number): number => Math.max(1, 2 * level - 1)
  const listed = SPELL_LISTS.flatMap((list) => {
    const level = spell.levels[list]
    return level === undefined
      ? []
      : [{ level, casterLevel: FIRST_CASTER_LEVELS[list]?.[level] ?? fully(level) }]
  })
  const ways =
    listed.length > 0 ? listed : spell.domains.map(({ level }) => ({ level, casterLevel: fully(level) }))
  return ways.sort((a, b) => a.casterLevel - b.casterLevel)[0]
}
