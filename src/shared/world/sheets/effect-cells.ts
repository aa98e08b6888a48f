/** Running effects in a cell: "Haste [5 rounds, +1 attack, +1 dodge ac]; Torch". */
import { makeList, parseList, unreadable, type Value } from '../../base/cells'
import { makeDuration, parseDuration } from '../../base/duration'
import { isRefusal, type Refusal } from '../../base/refusal'
import { CONDITIONS } from '../creatures/conditions'
import { MODIFIER_TYPES, modifierWords, type Modifier } from '../creatures/modifiers'
import { spelt } from '../creatures/reading-modifiers'

type Listed = Value<'effects'>[number]

const GRANTS = 'grants '
const ONLY = ' only '

function parseModifier(text: string): Modifier | undefined {
  const [plain = '', ...when] = text.split(ONLY)
  const [amount = '', ...words] = plain.split(' ')
  if (!/^[+−-]\d+$/.test(amount) || words.length === 0) return undefined
  const type = words.length > 1 ? MODIFIER_TYPES.find((one) => one === spelt(words[0] ?? '')) : undefined
  return {
    amount: Number(amount.replace('−', '-')),
    ...(type && { type }),
    stat: spelt(words.slice(type ? 1 : 0).join(' ')),
    ...(when.length > 0 && { when: when.join(ONLY) }),
  }
}

function parseEffect(entry: string): Listed | Refusal {
  const opens = entry.endsWith(']') ? entry.lastIndexOf('[') : -1
  if (opens < 0) return { name: entry }
  const [parts = '', grants] = entry.slice(opens + 1, -1).split(GRANTS)
  const effect: Listed = { name: entry.slice(0, opens).trim(), ...(grants && { grants }) }
  for (const part of parts.split(',').flatMap((one) => one.trim() || [])) {
    const modifier = parseModifier(part)
    const seconds = parseDuration(part)
    const condition = CONDITIONS.find((one) => one === part)
    if (modifier) (effect.modifiers ??= []).push(modifier)
    else if (condition) (effect.conditions ??= []).push(condition)
    else if (part === 'hidden' || part === 'paused') effect[part] = true
    else if (/^\d+ temp hp$/.test(part)) effect.tempHp = parseInt(part)
    else if (seconds !== undefined) effect.seconds = seconds
    else return unreadable(part, 'a time, a modifier or a condition, as in “Haste [5 rounds, +1 attack]”')
  }
  return effect
}

export function parseEffects(text: string): Listed[] | Refusal {
  // The commas within brackets do not split the list.
  const effects = parseList(text.includes('[') ? `${text};` : text).map(parseEffect)
  return effects.find(isRefusal) ?? effects.flatMap((one) => (isRefusal(one) ? [] : one))
}

function makeEffect({
  name,
  seconds,
  modifiers = [],
  conditions = [],
  tempHp,
  hidden,
  paused,
  grants,
}: Listed): string {
  const parts = [
    seconds !== undefined && makeDuration(seconds),
    ...modifiers.map(
      ({ when, ...one }) => modifierWords(one) + (when ? ONLY + when.replaceAll(',', ' or') : ''),
    ),
    ...conditions,
    tempHp && `${tempHp} temp hp`,
    hidden && 'hidden',
    paused && 'paused',
    grants && GRANTS + grants,
  ]
  return `${name} [${parts.filter(Boolean).join(', ')}]`
}

export const makeEffects = (effects: Listed[]): string => makeList(effects.map(makeEffect))
