import { LIMITS } from '../../base/limits'
import { CREATURE_TYPES } from '../creatures/defences'
import type { Filter, Guard, Outcome, SpellRules } from './outcomes'
import { parseDeed } from './reading-deeds'
import { parseScaled } from './scaled'

/** The lines that say what a spell does: "only humanoid | paralyzed | save ends". */

const TYPES = [...CREATURE_TYPES, 'living'] as const
const NATURES = ['poison', 'disease', 'force missiles'] as const

function parseFilter(text: string): Filter | undefined {
  const [, by, from, to = Infinity] = /^(hd|hp) (\d+)(?:[-–](\d+)|\+)$/.exec(text) ?? []
  if (by === 'hd' || by === 'hp') return { by, from: Number(from), to: Number(to) }
  const named = text.replace(/^not /, '').split(' or ')
  const types = TYPES.filter((type) => named.includes(type))
  return types.length === named.length ? { by: 'type', types, not: text.startsWith('not ') } : undefined
}

function parseGuard(prefix: string): Guard | undefined {
  const guard: Guard = { filters: [] }
  for (const word of prefix.toLowerCase().split(/, ?/)) {
    const filter = parseFilter(word)
    if (filter) guard.filters.push(filter)
    else if (word === 'saved' || word === 'always') guard.save = word
    else if (word === 'allies' || word === 'foes' || word === 'caster') guard.side = word
    else if (word.startsWith('as ')) guard.as = word.slice('as '.length)
    else return undefined
  }
  return guard
}

function parseOutcome(line: string): Outcome | undefined {
  // A note may have a colon of its own.
  const [, prefix, rest = line] = /^(?!note )([^:]+): ?(.+)$/i.exec(line) ?? []
  const guard = prefix === undefined ? { filters: [] } : parseGuard(prefix)
  const deed = parseDeed(rest)
  return guard && deed && { ...deed, ...guard }
}

/** Gives whether the line could be read. */
function addLine(rules: SpellRules, line: string): boolean {
  const text = line.toLowerCase()
  const only = parseFilter(/^only (.+)$/.exec(text)?.[1] ?? '')
  const hitDice = parseScaled(/^up to (.+) hd$/.exec(text)?.[1] ?? '')
  const nature = NATURES.find((one) => text === `is ${one}`)
  const outcome = parseOutcome(line)
  if (text === 'touch') rules.touch = true
  else if (text === 'save ends') rules.saveEnds = true
  else if (text === 'no dispel') rules.noDispel = true
  else if (nature) rules.is.push(nature)
  else if (only) rules.only.push(only)
  else if (hitDice) rules.hitDice = hitDice
  else if (outcome) rules.outcomes.push(outcome)
  else return false
  return true
}

export const outcomeLines = (text = ''): string[] =>
  text
    .split(/[|\n]/)
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean)

/** `unread` holds the lines that make no sense. */
export function parseOutcomes(text = ''): SpellRules & { unread: string[] } {
  const rules: SpellRules = { outcomes: [], only: [], touch: false, saveEnds: false, noDispel: false, is: [] }
  const unread = outcomeLines(text).filter((line) => !addLine(rules, line))
  return { ...rules, unread }
}

export function outcomesProblem(text: string): string | undefined {
  const { outcomes, unread } = parseOutcomes(text)
  if (unread[0] !== undefined)
    return `“${unread[0]}” is not an outcome. They read like “damage 1d6/level max 10 fire half”, “+2 morale saves” or “stunned for 1r”.`
  return outcomes.length > LIMITS.modifiers ? `A spell has at most ${LIMITS.modifiers} outcomes.` : undefined
}
