import { z } from 'zod'
import { sumOf, type Explained } from '../../base/explained'
import { LIMITS } from '../../base/limits'
import { isRefusal, objection, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { alreadyBusy } from '../../world/activity/tasks'
import { NO_SPELL, spellChoice, unknownSpell } from '../../world/casting/casting'
import type { Working } from '../../world/casting/working'
import { cannotAct } from '../../world/creatures/body'
import { modifierParts, totalOf } from '../../world/creatures/stats'
import { findSpell, lowestLevel } from '../../world/spells/catalogue'
import type { Spell } from '../../world/spells/model'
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

/** What else the GM might try when a way is closed. */
function wayRound(ritual: boolean | undefined, inBook: boolean): string {
  if (ritual) return 'For a found or borrowed book, add “from book”.'
  return inBook ? 'It can be cast as a ritual.' : ''
}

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
  const reasons = [...offered.map((way) => closed[way]), wayRound(ritual, closed.ritualBook === undefined)]
  return [offered[0] ?? byBook, objection('closedWay', reasons.join(' ').trim())]
}

/** A spell has its wizard level, or failing that its lowest. */
function chooseSpell(
  campaign: Campaign,
  mage: Mage,
  choices: FudgeChoices,
): Pick<FudgePlan, 'spell' | 'level'> | Refusal {
  if (choices.spell === undefined)
    return choices.level === undefined ? NO_SPELL : { spell: null, level: choices.level }
  const spell = findSpell(campaign, choices.spell)
  const level = spell && (spell.levels.wizard ?? lowestLevel(spell))
  if (spell && level !== undefined) return { spell, level }
  const book = mage.magic.spells.map(({ name }) => name)
  return unknownSpell(campaign, choices.spell, book)
}

export function planFudgeCast(campaign: Campaign, mage: Mage, choices: FudgeChoices): FudgePlan | Refusal {
  const chosen = chooseSpell(campaign, mage, choices)
  if (isRefusal(chosen)) return chosen
  const { spell, level } = chosen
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
      [mage.magic.thaumatology, 'Thaumatology'],
      [usesArt(way) ? ART_PENALTY : 0, 'from an art'],
      ...modifierParts(mage, 'thaumatology'),
      [choices.bonus ?? 0, 'for this cast'],
    ]),
    saveNeeds: enduranceNeeds(campaign.rules.fudge, mage),
    objections: objections.filter((one) => one !== undefined),
  }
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
