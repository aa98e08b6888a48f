import { modifier } from '../../base/d20'
import { atLeast, sumOf, total, type Explained, type Part } from '../../base/explained'
import { clamp } from '../../base/fields'
import { sameName } from '../../base/names'
import { perPart } from '../../base/plain'
import { ABILITY_NAMES } from '../../world/creatures/abilities'
import { bare, lastingScore } from '../../world/creatures/scores'
import { callingsOf, type Calling } from './classes'
import type { ManaRules } from './house-rules'
import { MOST_ADJUSTMENT, POINT, type ManaCharacter } from './model'

/** Granted at cleric levels 1, 3, 5 … 17. */
const DOMAIN_MANA = [4, 7, 11, 16, 22, 29, 37, 45, 54]

export const ABILITY_TERMS = {
  modifier: '2 × the modifier',
  score: '2 × the score',
  withCon: 'the modifier + the Con modifier',
} as const

function abilityTerm(rules: ManaRules, character: ManaCharacter, { ability }: Calling): Part {
  const score = lastingScore(character, ability)
  const label = ABILITY_NAMES[ability]
  if (rules.abilityTerm === 'withCon')
    return [modifier(score) + modifier(lastingScore(character, 'con')), `${label} and Con`]
  return [2 * (rules.abilityTerm === 'score' ? score : modifier(score)), label]
}

export const rollFor = ({ magic }: ManaCharacter, calling: Calling, level: number): number | undefined =>
  magic.rolls.find((kept) => kept.level === level && sameName(kept.className, calling.name))?.roll

/** Unknown rolls count as their average; only the sum of them all is rounded down. */
function diceMana(character: ManaCharacter, calling: Calling): number {
  const known = character.magic.rolls.filter(
    ({ className, level }) =>
      sameName(className, calling.name) && level >= calling.fromLevel && level <= calling.level,
  )
  const average = (calling.dice * (calling.sides + 1)) / 2
  return total(known.map(({ roll }) => roll)) + average * (calling.castingLevels - known.length)
}

function domainMana(rules: ManaRules, { domains, advancedLevel }: Calling): number {
  const grants = domains ? DOMAIN_MANA.slice(0, Math.ceil(advancedLevel / 2)) : []
  return total(rules.domainMana === 'sum' ? grants : grants.slice(-1))
}

function poolOf(rules: ManaRules, character: ManaCharacter): Explained | null {
  const callings = callingsOf(rules, character)
  const [best] = callings.map((calling) => abilityTerm(rules, character, calling)).sort(([a], [b]) => b - a)
  if (!best) return null
  const domain = total(callings.map((calling) => domainMana(rules, calling)))
  const grants = rules.domainMana === 'sum' ? 'domain grants add up' : 'only the latest domain grant counts'
  const parts: Part[] = [
    best,
    [Math.floor(total(callings.map((calling) => diceMana(character, calling)))), 'dice'],
    [domain, 'domain'],
    [character.magic.adjustment, 'GM’s adjustment'],
  ]
  return atLeast(
    0,
    sumOf(parts, `Setting: ${ABILITY_TERMS[rules.abilityTerm]}${domain ? `; ${grants}` : ''}.`),
  )
}

const poolsUnder = perPart((rules: ManaRules) =>
  perPart((character: ManaCharacter) => poolOf(rules, character)),
)

/** Null for someone with no pool. */
export const maxMana = (rules: ManaRules, character: ManaCharacter): Explained | null =>
  poolsUnder(rules)(character)

/** The maximum in 3600ths; 0 with no pool. */
export const capacityOf = (rules: ManaRules, character: ManaCharacter): number =>
  (maxMana(rules, character)?.value ?? 0) * POINT

export const wholePoints = (exact: number): number => Math.floor(exact / POINT)

export const manaOf = (character: ManaCharacter): number => wholePoints(character.magic.pool)

/** Sets the pool in play, which forfeits whatever an edit had cut off. */
export function setPool(character: ManaCharacter, exact: number): void {
  character.magic.pool = exact
  delete character.reserveCutOff
}

/** The sum of the maximum's parts as the sheet has them, without what is worn or drained, even if it is below 0. */
function sumOfParts(rules: ManaRules, character: ManaCharacter): number | undefined {
  const parts = maxMana(rules, bare(character))?.parts
  return parts && total(parts.map(([part]) => part))
}

/** Moves the GM's adjustment until the maximum is `max`. */
export function adjustTo(rules: ManaRules, character: ManaCharacter, max: number): void {
  const { magic } = character
  const sum = sumOfParts(rules, character) ?? max
  magic.adjustment = clamp(magic.adjustment + max - sum, -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
}

/** After an edit of what the maximum is made of. A typed maximum stays as it `was`: gives how far it would have moved. */
export function holdTypedMax(rules: ManaRules, character: ManaCharacter, was: ManaCharacter): number {
  const [before, after] = [sumOfParts(rules, was), sumOfParts(rules, character)]
  if (!character.magic.maxTyped || before === undefined || after === undefined) return 0
  adjustTo(rules, character, before)
  return after - before
}
