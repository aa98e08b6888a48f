import { isWithinLimits, parseDiceSum, type DiceSum } from '../../base/dice-sum'
import { DAMAGE_KINDS, type DamageKind } from './harms'

/** Reads a stat block's line of attacks. What it cannot read is kept, word for word. */

export type Reach = 'melee' | 'ranged'

export interface DamageDice {
  sum: DiceSum
  kind?: DamageKind
}

/** What a hit does: "1d8+3/19-20/x3 plus 1d6 fire plus poison". */
export interface Hit {
  /** The only dice that modifiers change, and that a critical hit multiplies. */
  weapon?: DamageDice
  threat: number
  multiplier: number
  extras: DamageDice[]
  /** What is left to the GM: "poison", "1d6 Str". */
  riders: string[]
}

/** "2 claws +9 melee (1d6+6)" */
export interface Strike {
  name: string
  count: number
  /** One for each attack in a round. A swarm has none, as it needs no roll. */
  bonuses: number[]
  reach: Reach
  touch: boolean
  /** Where the hands differ, the first is the main hand's and the last is for all the others. */
  hits: Hit[]
}

/** The attacks that are made together. "Or" parts one routine from the next. */
export interface AttackRoutine {
  strikes: Strike[]
  unread: string[]
}

const LONGEST_STRIKE = 200
const MOST_STRIKES = 12
const MOST_ALIKE = 24

/** Parts a text wherever `separator` stands outside brackets. */
function split(text: string, separator: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)/g, (inside) => '('.padEnd(inside.length, '_'))
  const cuts = [...masked.matchAll(separator)]
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)]
    .map((from, at) => text.slice(from, cuts[at]?.index).trim())
    .filter(Boolean)
}

const DAMAGE = /^(\d+(?:d\d+)?(?: ?[+-] ?\d+)?)(?: ([a-z]+))?$/i

export function readDamage(text: string): DamageDice | undefined {
  const [, dice = '', word] = DAMAGE.exec(text.trim()) ?? []
  const sum = parseDiceSum(dice)
  const kind = DAMAGE_KINDS.find((one) => one === word?.toLowerCase())
  if (!sum || !isWithinLimits(sum) || (word && !kind)) return undefined
  return kind ? { sum, kind } : { sum }
}

const THREAT = /\/ ?(1\d)-20/
const MULTIPLIER = /\/ ?[x×]([2-6])\b/

function readHit(text: string): Hit {
  const [first = '', ...others] = split(text.replace(THREAT, '').replace(MULTIPLIER, ''), / (?:plus|and) /g)
  const weapon = readDamage(first)
  return {
    weapon,
    threat: Number(THREAT.exec(text)?.[1] ?? 20),
    multiplier: Number(MULTIPLIER.exec(text)?.[1] ?? 2),
    extras: others.flatMap((one) => readDamage(one) ?? []),
    riders: [first, ...others].filter((one) => one !== '' && !readDamage(one)),
  }
}

const BRACKET = /,? ?\(([^()]*)\)+$/
const ROLL = /((?:[+-] ?\d{1,3}\/){0,7}[+-] ?\d{1,3}) ?(melee|ranged)?( touch)?$/i

function readStrike(written: string): Strike | undefined {
  if (written.length > LONGEST_STRIKE) return undefined
  const text = written
    .replace(/[–−]/g, '-')
    .replace(/\*|\.$/g, '')
    .trim()
  const head = text.replace(BRACKET, '')
  const bracketed = split(BRACKET.exec(text)?.[1] ?? '', /,/g)
  const [, bonuses, reach, touch] = ROLL.exec(head) ?? []
  const before = head.replace(ROLL, '').trim()
  // Adventures name the weapon after its damage: "+9 melee (1d6+6, 2 claws)".
  const called = before || (bracketed.length > 1 && bracketed.pop()) || 'attack'
  const [, count = '1', name = called] = /^([1-9]\d*) (.+)$/.exec(called) ?? []

  const hands = bracketed.map(readHit)
  const hits =
    hands.length > 0 && hands.every(({ weapon }) => weapon) ? hands : [readHit(bracketed.join(' plus '))]
  const doesDamage = hits.some(({ weapon }) => weapon)
  const isAttack = bonuses ? reach !== undefined || doesDamage : /^swarm$/i.test(name) && doesDamage
  if (!isAttack || /^\d+d\d/.test(name) || Number(count) > MOST_ALIKE) return undefined
  return {
    name,
    count: Number(count),
    bonuses: bonuses?.replaceAll(' ', '').split('/').map(Number) ?? [],
    reach: reach?.toLowerCase() === 'ranged' ? 'ranged' : 'melee',
    touch: touch !== undefined || /\btouch(?:es)?\b/i.test(name),
    hits,
  }
}

function readRoutine(text: string): AttackRoutine {
  const routine: AttackRoutine = { strikes: [], unread: [] }
  for (const part of split(text, /\band\b|;|,(?! ?\()/g)) {
    const strike = routine.strikes.length < MOST_STRIKES ? readStrike(part) : undefined
    if (strike) routine.strikes.push(strike)
    else routine.unread.push(part)
  }
  return routine.strikes.length > 0 ? routine : { strikes: [], unread: [text] }
}

export const readAttacks = (line = ''): AttackRoutine[] =>
  split(line.replace(/\s+/g, ' '), /[;,]? or /g)
    .filter((text) => !/^[—–-]$/.test(text))
    .map(readRoutine)
