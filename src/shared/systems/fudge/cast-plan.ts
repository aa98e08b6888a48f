import { z } from 'zod'
import { sumOf, type Explained } from '../../base/explained'
import { waysOf } from '../../base/fudge-dice'
import { LIMITS } from '../../base/limits'
import { isRefusal, objection, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { alreadyBusy } from '../../world/activity/tasks'
import { NO_SPELL, spellChoice, unknownSpell } from '../../world/casting/casting'
import type { Working } from '../../world/casting/working'
import { cannotAct } from '../../world/creatures/body'
import { modifierParts, totalOf } from '../../world/creatures/stats'
import { findSpell, lowestLevel } from '../../world/spells/catalogue'
import { SPELL_LEVELS, type Spell } from '../../world/spells/model'
import { enduranceNeeds } from './fatigue'
import type { Mage, Way } from './model'
import { bookOf } from './study'
import { closedWays, isRitual, usesArt } from './ways'

export const ART_PENALTY = -4
export const EFFORTLESS_DEGREE = 8

export const fudgeChoices = spellChoice.extend({
  /** Unless told: memory before an art, and a book before an art. */
  from: z.enum(['book', 'art']).optional(),
  ritual: z.boolean().optional(),
})
export type FudgeChoices = z.output<typeof fudgeChoices>

export const choicesFor = (way: Way): FudgeChoices => ({
  from: usesArt(way) ? 'art' : 'book',
  ritual: isRitual(way),
})

export interface FudgePlan {
  spell: Spell | null
  level: number
  way: Way
  cost: number
  modifier: Explained
  /** The least that the endurance dice must show. */
  saveNeeds: number
  objections: Refusal[]
}

export const componentCost = (level: number): number => 10 * level ** 2

export const targetOf = (level: number): number => level + 1

/** Below 0 the spell fails. */
export const degreeOf = (level: number, modifier: number, dice: number): number =>
  dice + modifier - targetOf(level)

export function tires(
  { way, level }: Pick<FudgePlan, 'way' | 'level'>,
  modifier: number,
  dice: number,
): boolean {
  return isRitual(way) ? dice === -4 : dice !== 4 && degreeOf(level, modifier, dice) < EFFORTLESS_DEGREE
}

/** What a ritual left running will spend if it works. Nothing else may have it meanwhile. */
export const componentsHeld = ({ task }: Mage): number =>
  task?.work.kind === 'ritual' && task.work.attempt.owing ? task.work.attempt.cost : 0

function tooFewComponents(mage: Mage, cost: number): Refusal | undefined {
  const { components } = mage.magic
  const held = Math.min(components, componentsHeld(mage))
  if (cost <= components - held) return undefined
  const forRitual = held > 0 ? `, ${held}d of them held for a ritual,` : ''
  return objection(
    'tooFewComponents',
    `${mage.name} has ${components}d of components${forRitual} and needs ${cost}d.`,
  )
}

/** Whether the book has any spell to cast in that way. A lapsed one serves only for a ritual. */
const bookServes = (campaign: Campaign, mage: Mage, ritual = false): boolean =>
  bookOf(campaign, mage).some(({ study }) => ritual || study !== 'lapsed')

function chooseWay(
  campaign: Campaign,
  mage: Mage,
  spell: Spell | null,
  { from, ritual }: FudgeChoices,
): [Way, Refusal?] {
  const closed = closedWays(campaign, mage, spell)
  const [byBook, byArt] = ritual ? (['ritualBook', 'ritualArt'] as const) : (['memory', 'art'] as const)
  // Naming a book for a ritual says that one is at hand: found, or borrowed.
  if (ritual && from === 'book') return [byBook]
  const offered = from ? [from === 'art' ? byArt : byBook] : [byBook, byArt]
  // A cast by level names no spell to look up, so it goes by whether the book has any.
  const artFirst = spell === null && !bookServes(campaign, mage, ritual)
  const open = (artFirst ? offered.toReversed() : offered).find((way) => closed[way] === undefined)
  if (open) return [open]
  const hint = ritual
    ? 'For a found or borrowed book, add “from book”.'
    : closed.ritualBook
      ? ''
      : 'It can be cast as a ritual.'
  return [
    offered[0] ?? byBook,
    objection('closedWay', [...offered.map((way) => closed[way]), hint].join(' ').trim()),
  ]
}

export function planFudgeCast(campaign: Campaign, mage: Mage, choices: FudgeChoices): FudgePlan | Refusal {
  const { magic } = mage
  const spell = choices.spell === undefined ? null : findSpell(campaign, choices.spell)
  const level = spell === null ? choices.level : spell && (spell.levels.wizard ?? lowestLevel(spell))
  if (spell === undefined || level === undefined)
    return choices.spell === undefined
      ? NO_SPELL
      : unknownSpell(
          campaign,
          choices.spell,
          magic.spells.map(({ name }) => name),
        )

  const [way, closed] = chooseWay(campaign, mage, spell, choices)
  const cost = componentCost(level)
  const objections = [
    cannotAct(mage),
    isRitual(way) ? alreadyBusy(mage) : undefined,
    spell && spell.levels.wizard === undefined
      ? objection('offList', `${spell.name} is not a wizard spell.`)
      : undefined,
    closed,
    tooFewComponents(mage, cost),
  ]
  return {
    spell,
    level,
    way,
    cost,
    modifier: sumOf([
      [magic.thaumatology, 'Thaumatology'],
      [usesArt(way) ? ART_PENALTY : 0, 'from an art'],
      ...modifierParts(mage, 'thaumatology'),
      [choices.bonus ?? 0, 'for this cast'],
    ]),
    saveNeeds: enduranceNeeds(campaign.rules.fudge, mage),
    objections: objections.filter((one) => one !== undefined),
  }
}

export interface FudgeOdds {
  works: number
  tires: number
  passesOut: number
}

export const chanceToWork = (level: number, modifier: number): number =>
  waysOf((dice) => degreeOf(level, modifier, dice) >= 0) / 81

/** Exact: counted over the ways in which the throws that have not been called can fall. */
export function fudgeOdds(plan: FudgePlan, called: { roll?: number; save?: number } = {}): FudgeOdds {
  const ways = (thrown: number | undefined, holds: (dice: number) => boolean): number =>
    thrown === undefined ? waysOf(holds) : 81 * Number(holds(thrown))
  const tiring = ways(called.roll, (dice) => tires(plan, plan.modifier.value, dice))
  return {
    works: ways(called.roll, (dice) => degreeOf(plan.level, plan.modifier.value, dice) >= 0) / 81,
    tires: tiring / 81,
    passesOut: (tiring * ways(called.save, (dice) => dice < plan.saveNeeds)) / 81 ** 2,
  }
}

/** The highest level that the components cover and that works at least half the time, cast the mage's usual way. */
export function likelyFudgeCast(campaign: Campaign, mage: Mage): FudgePlan | undefined {
  for (const level of SPELL_LEVELS.toReversed()) {
    const plan = planFudgeCast(campaign, mage, { level })
    if (!isRefusal(plan) && plan.objections.length === 0 && fudgeOdds(plan).works >= 0.5) return plan
  }
  return undefined
}

export const thaumatologyOf = (mage: Mage): Explained =>
  totalOf(mage, 'thaumatology', mage.magic.thaumatology)

/** Ruling: Thaumatology as on the sheet stands for it. */
export const mageCasterLevel = (mage: Mage): number =>
  Math.max(1, totalOf(mage, 'caster level', mage.magic.thaumatology).value)

export const fudgeWorking = (mage: Mage, spell: Spell): Working => ({
  spell,
  caster: mage,
  casterLevel: Math.min(LIMITS.casterLevel, mageCasterLevel(mage)),
  d20: null,
})
