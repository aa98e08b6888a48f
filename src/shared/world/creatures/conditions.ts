import { z } from 'zod'
import { total } from '../../base/explained'
import { nonEmpty } from '../../base/objects'
import type { Ability } from './abilities'
import type { Immunity } from './defences'
import type { Modifier } from './modifiers'

/** The base game's conditions, with their figures. Those that follow from hit points are in `body.ts`. */

interface ConditionRule {
  /** What its bearer may do, or must roll, in a few words. */
  reminder: string
  modifiers?: Record<string, number>
  /** A figure that holds only sometimes. */
  sometimes?: Modifier[]
  /** Whether its bearer cannot cast, or work at anything. */
  stops?: true
  losesDex?: true
  /** The scores that count as 0. */
  zeroes?: Ability[]
  brings?: 'helpless' | 'unconscious'
  /** What a creature must be immune to, to be spared it. */
  immunity?: Immunity
}

const FEAR = { attack: -2, saves: -2, skills: -2, checks: -2 }

const RULES = {
  asleep: { reminder: 'helpless; damage wakes them', stops: true, brings: 'helpless', immunity: 'sleep' },
  blinded: { reminder: 'half speed; misses half the time', modifiers: { ac: -2 }, losesDex: true },
  confused: {
    reminder:
      'roll d%: to 10 attacks the caster, to 20 acts, to 50 babbles, to 70 flees, else attacks the nearest',
  },
  cowering: {
    reminder: 'takes no action',
    modifiers: { ac: -2 },
    stops: true,
    losesDex: true,
    immunity: 'fear',
  },
  dazed: { reminder: 'takes no action', stops: true },
  dazzled: { reminder: '−1 to attack, Search and Spot', modifiers: { attack: -1 } },
  deafened: { reminder: 'may lose a spell that is spoken', modifiers: { initiative: -4 } },
  entangled: { reminder: 'half speed; casting takes Concentration', modifiers: { attack: -2, dex: -4 } },
  exhausted: {
    reminder: 'half speed; an hour’s rest eases it to fatigue',
    modifiers: { str: -6, dex: -6 },
    immunity: 'fatigue',
  },
  fascinated: { reminder: 'only watches; a plain threat ends it', stops: true },
  fatigued: {
    reminder: 'cannot run or charge; 8 hours’ rest lifts it',
    modifiers: { str: -2, dex: -2 },
    immunity: 'fatigue',
  },
  'flat-footed': { reminder: 'makes no attack of opportunity', losesDex: true },
  frightened: { reminder: 'flees if it can', modifiers: FEAR, immunity: 'fear' },
  grappling: { reminder: 'casts only without gestures, with Concentration', losesDex: true },
  helpless: {
    reminder: 'takes no action; melee attacks on it gain +4',
    stops: true,
    zeroes: ['dex'],
    losesDex: true,
  },
  incorporeal: { reminder: 'only magic harms it, half the time' },
  invisible: {
    reminder: 'attacks on it miss half the time',
    sometimes: [{ amount: 2, stat: 'attack', when: 'against those who cannot see it' }],
  },
  nauseated: { reminder: 'one move action only', stops: true },
  panicked: { reminder: 'drops what it holds, and flees', modifiers: FEAR, stops: true, immunity: 'fear' },
  paralyzed: {
    reminder: 'can only think',
    stops: true,
    zeroes: ['str'],
    brings: 'helpless',
    immunity: 'paralysis',
  },
  petrified: { reminder: 'is stone', stops: true, brings: 'unconscious', immunity: 'petrification' },
  pinned: {
    reminder: 'may only try to escape',
    losesDex: true,
    sometimes: [{ amount: -4, stat: 'ac', when: 'against all but the one who pins it' }],
  },
  prone: {
    reminder: 'standing up is a move action',
    sometimes: [
      { amount: -4, stat: 'attack', when: 'in melee' },
      { amount: -4, stat: 'ac', when: 'against melee attacks' },
      { amount: 4, stat: 'ac', when: 'against ranged attacks' },
    ],
  },
  shaken: { reminder: '−2 on most rolls', modifiers: FEAR, immunity: 'fear' },
  sickened: { reminder: '−2 on most rolls, and on damage', modifiers: { ...FEAR, damage: -2 } },
  stunned: {
    reminder: 'drops what it holds, and takes no action',
    modifiers: { ac: -2 },
    stops: true,
    losesDex: true,
    immunity: 'stunning',
  },
  turned: { reminder: 'flees, or else cowers', stops: true },
  unconscious: { reminder: 'is out cold', stops: true, brings: 'helpless' },
} satisfies Record<string, ConditionRule>

export type Condition = keyof typeof RULES
export const CONDITION_RULES: Record<Condition, ConditionRule> = RULES
export const CONDITIONS = nonEmpty(Object.keys(RULES) as Condition[])
export const condition = z.enum(CONDITIONS, 'There is no such condition.')

export const FEARS: Condition[] = ['shaken', 'frightened', 'panicked']

/** A second of one of these worsens the first, and only the worst holds. */
const LADDERS: Condition[][] = [FEARS, ['fatigued', 'exhausted']]

export const ladderOf = (one: Condition): Condition[] =>
  LADDERS.find((ladder) => ladder.includes(one)) ?? [one]

/** What these come to, when each is imposed by a cause of its own. */
export function combined(imposed: readonly Condition[]): Condition[] {
  const worst = imposed.map((one) => {
    const ladder = ladderOf(one)
    const steps = total(imposed.map((other) => ladder.indexOf(other) + 1))
    return ladder[Math.min(steps, ladder.length) - 1] ?? one
  })
  return [...new Set(worst)].sort()
}

/** With those that each brings along. */
export function withImplied(conditions: readonly Condition[]): Condition[] {
  const brought = conditions.flatMap((one) => CONDITION_RULES[one].brings ?? [])
  return brought.length > 0 ? [...new Set([...conditions, ...withImplied(brought)])] : [...conditions]
}

export function modifiersOfCondition(one: Condition): Modifier[] {
  const { modifiers: always = {}, sometimes = [] } = CONDITION_RULES[one]
  return [...Object.entries(always).map(([stat, amount]) => ({ amount, stat })), ...sometimes]
}
