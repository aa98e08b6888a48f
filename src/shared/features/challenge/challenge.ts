import { total } from '../../base/explained'
import { hasName } from '../../base/names'
import { count } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { SYSTEMS } from '../../engine/systems'
import { readRating } from '../../world/bestiary/search'
import { levelOf, statusOf } from '../../world/creatures/body'
import { sideOf } from '../../world/creatures/model'
import { theParty } from '../../world/creatures/roster'
import { characterFor, monsterFor } from '../../world/fights/joining'
import type { FoeGroup } from '../../world/initiative/model'

/** A level as it is written, and the lines that explain it. */
interface Rated {
  level: number
  text: string
  why: string[]
}

export interface Challenge {
  /** The Encounter Level. Absent if no foe has a rating. */
  foes?: Rated
  party?: Rated
  difficulty?: { word: string; why: string }
  /** The foes who have no rating. */
  leftOut: string[]
}

const USUAL_PARTY = 4
const NPC_CLASSES = ['Adept', 'Aristocrat', 'Commoner', 'Expert', 'Warrior']

/** By how far the Encounter Level is above the party's, at most. */
const DIFFICULTIES = [
  { upTo: -1, word: 'Easy', why: 'Below the party’s level: it should cost them little.' },
  { upTo: 0, word: 'Fair', why: 'At the party’s level: it should cost about a fifth of what they have.' },
  { upTo: 2, word: 'Hard', why: 'One or two above the party’s level: it should cost them dearly.' },
  { upTo: 4, word: 'Very hard', why: 'Three or four above the party’s level: someone may well die.' },
  { upTo: Infinity, word: 'Overwhelming', why: 'Five or more above the party’s level: they should run.' },
]

/** In creatures of CR 1. Up to 2, ratings simply add; from there, each 2 more is twice the strength. */
const strengthOf = (rating: number): number => (rating <= 2 ? rating : 2 ** (rating / 2))
const ratingOf = (strength: number): number => (strength <= 2 ? strength : 2 * Math.log2(strength))

/** The nearest whole number, or below 1 the nearest of 1/2, 1/3 and so on. */
const rounded = (rating: number): number =>
  rating >= 0.75 ? Math.round(rating) : 1 / Math.max(2, Math.round(1 / rating))
const written = (rating: number): string => (rating >= 1 ? String(rating) : `1/${Math.round(1 / rating)}`)
/** Cut, not rounded: 7.47 must not read as 7.5 beside a level of 7. The nudge is for floating point. */
const decimal = (value: number): string => String(Math.floor(value * 100 + 1e-6) / 100)

/** Their levels; one fewer if all are in the classes of common folk. */
function npcRating(character: Character): number | undefined {
  const level = levelOf(character)
  if (level === 0) return undefined
  return character.classes.every(({ name }) => hasName(NPC_CLASSES, name))
    ? Math.max(level - 1, 1 / 2)
    : level
}

function groupRating(campaign: Campaign, group: FoeGroup): number | undefined {
  const character = characterFor(campaign, group)
  if (character) return npcRating(character)
  return group.needsSheet ? undefined : readRating(group.cr ?? monsterFor(campaign, group)?.cr)
}

function isHostile(campaign: Campaign, group: FoeGroup): boolean {
  const character = characterFor(campaign, group)
  return !group.ally && (!character || sideOf(character) === 'foe')
}

function encounterLevel(rated: { group: FoeGroup; rating: number }[]): Rated | undefined {
  if (rated.length === 0) return undefined
  const exact = ratingOf(total(rated.map(({ group, rating }) => group.count * strengthOf(rating))))
  const level = rounded(exact)
  const lines = rated.map(({ group: { name, count: number }, rating }) =>
    number === 1
      ? `${name}: CR ${written(rating)}`
      : `${name} ×${number}: CR ${written(rating)} each, ${decimal(ratingOf(number * strengthOf(rating)))} together`,
  )
  const rule =
    'Twice as many foes add 2. Below CR 2, ratings simply add up. An NPC counts by class levels. Allies do not count.'
  return {
    level,
    text: written(level),
    why: [...lines, `In all ${decimal(exact)}, so EL ${written(level)}.`, rule],
  }
}

/** Ratings are meant for a party of four, so a larger one counts as higher. */
function partyLevel(campaign: Campaign): Rated | undefined {
  const living = theParty(campaign).filter((member) => statusOf(member) !== 'dead')
  const levels = living.map(levelOf).filter((level) => level > 0)
  if (levels.length === 0) return undefined
  const exact = ratingOf(total(levels.map(strengthOf)) / USUAL_PARTY)
  const level = Math.max(1, Math.round(exact))
  const why = [
    `${count(levels.length, 'character')} of average level ${decimal(total(levels) / levels.length)}.`,
    `Ratings are meant for a party of four. This one is as strong as four of level ${decimal(exact)}.`,
  ]
  return { level, text: written(level), why }
}

/** Challenge ratings and armour class mean nothing at a Fudge table. */
export const ratesChallenge = ({ system }: Campaign): boolean => SYSTEMS[system].dice === 'd20'

export function challengeOf(campaign: Campaign, groups: FoeGroup[]): Challenge | undefined {
  if (!ratesChallenge(campaign)) return undefined
  const hostile = groups
    .filter((group) => isHostile(campaign, group))
    .map((group) => ({ group, rating: groupRating(campaign, group) }))
  const foes = encounterLevel(hostile.flatMap(({ group, rating }) => (rating ? { group, rating } : [])))
  const party = partyLevel(campaign)
  return {
    foes,
    party,
    difficulty:
      foes && party && DIFFICULTIES.find(({ upTo }) => Math.floor(foes.level) - party.level <= upTo),
    leftOut: hostile.flatMap(({ group, rating }) => (rating ? [] : group.name)),
  }
}
