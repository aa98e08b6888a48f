import { parseNumber } from '../../base/matching'
import { didYouMean, nameKey } from '../../base/names'
import { refuse, validate, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { Line } from '../../kernel/line'
import type { MagicSystems } from '../../kernel/system'
import { COMMON_STATS, MODIFIER_TYPES, modifiers, type Modifier, type ModifierType } from './modifiers'

/** Modifiers as they are typed: "+2 morale saves". */

const SPELLINGS: Record<string, string | undefined> = {
  armour: 'armor',
  'natural armor': 'natural',
  'natural armour': 'natural',
  strength: 'str',
  dexterity: 'dex',
  constitution: 'con',
  intelligence: 'int',
  wisdom: 'wis',
  charisma: 'cha',
  fort: 'fortitude',
  ref: 'reflex',
  save: 'saves',
  skill: 'skills',
  init: 'initiative',
  attacks: 'attack',
  cl: 'caster level',
  dc: 'save dc',
  'spell failure': 'failure',
}

/** The usual word for an ability, a save or any other stat or type. */
export const spelt = (typed: string): string =>
  (Object.hasOwn(SPELLINGS, nameKey(typed)) && SPELLINGS[nameKey(typed)]) || nameKey(typed)

export const statsOf = (systems: MagicSystems): string[] => [
  ...COMMON_STATS,
  ...Object.values(systems).flatMap(({ stats = [] }) => stats),
]

const SIGNED = /^[+−-]\d+%?$/

const typeNamed = (text: string): ModifierType | undefined =>
  MODIFIER_TYPES.find((type) => type === spelt(text))

/** A signed number is a modifier only before a type or a stat. Otherwise it is part of a name. */
export function startsWithModifier(text: string, stats: readonly string[]): boolean {
  const [amount = '', first = '', second = ''] = text.split(/[\s,]+/)
  const isKnown = (word: string): boolean => typeNamed(word) !== undefined || stats.includes(spelt(word))
  return SIGNED.test(amount) && (isKnown(first) || isKnown(`${first} ${second}`))
}

function readModifier(line: Line, amount: number): Modifier {
  const stats = statsOf(line.systems)
  const type = line.read(typeNamed)
  const typed = line.peek()
  const stat = line.read((text) => stats.find((known) => known === spelt(text))) ?? line.take(...stats)
  // "+4 armor" can only be to armour class.
  if (!stat && (type === 'armor' || type === 'shield' || type === 'natural' || type === 'deflection'))
    return { amount, type, stat: 'ac' }
  if (!stat)
    line.fail(
      typed
        ? `“${typed}” is not a stat.${didYouMean(typed, stats) || ' Try int, saves, skills, ac or attack.'}`
        : 'Name the stat next, such as int, saves or ac.',
    )
  return { amount, ...(type && { type }), stat: stat ?? '' }
}

/** As many as come next. */
export function readModifiers(line: Line): Modifier[] {
  const found: Modifier[] = []
  while (SIGNED.test(line.peek())) {
    const amount = line.read((text) => parseNumber(text.replace('%', ''))) ?? 0
    found.push(readModifier(line, amount))
    line.take(',')
  }
  return found
}

/** For a box that holds nothing but modifiers. */
export function parseModifiers(
  campaign: Campaign,
  systems: MagicSystems,
  text: string,
): Modifier[] | Refusal {
  const line = new Line(campaign, systems, text)
  const found = readModifiers(line)
  if (!line.done)
    line.fail('Write each modifier as a signed number, a type if it has one, and a stat: “+2 morale saves”.')
  return line.problem ?? validate(modifiers, found)
}

export function unknownStat(systems: MagicSystems, all: readonly Modifier[] = []): Refusal | undefined {
  const stats = statsOf(systems)
  const stray = all.find(({ stat }) => !stats.includes(stat))
  return stray && refuse('unknownStat', `“${stray.stat}” is not a stat.${didYouMean(stray.stat, stats)}`)
}
