import { explain } from '../../base/explained'
import { sumOfThrow, waysOf, type FudgeThrow } from '../../base/fudge-dice'
import { DAY, MINUTE, WEEK } from '../../base/units'
import { count, figure, percent, signed } from '../../base/words'
import { ART_PENALTY, componentCost, EFFORTLESS_DEGREE, targetOf, type FudgePlan } from './cast-plan'
import { RITUAL } from './casting'
import { fudgeOdds, THROWS } from './odds'
import { ATTUNING, PRICE_A_LEVEL } from './tasks'
import { D_A_POUND } from './components'
import { REST_A_POINT } from './fatigue'
import type { Way } from './model'
import { STUDY_HOLDS } from './study'
import { isRitual } from './ways'

const UNIT_COST = componentCost(1)

export const RITUAL_LENGTH = count(RITUAL / MINUTE, 'minute')

/** The rules, in the sentences that the page gives for them. */
export const FUDGE_WHY = {
  components: `A spell takes ${UNIT_COST}d × level², and ${D_A_POUND}d weighs a pound.`,
  rest: `Each ${REST_A_POINT / MINUTE} minutes of Sleep or Resting returns 1 Endurance. Ruling: walking is no rest.`,
  study: `Study holds for ${STUDY_HOLDS / DAY} days`,
  arts: `The arts held. Casting from one is at ${figure(ART_PENALTY)}.`,
  attuning: `Attuning takes ${ATTUNING.seconds / WEEK} weeks and ${ATTUNING.components}d of components.`,
  newSpells: `Either costs ${PRICE_A_LEVEL}d a level. Scribing also takes a day a level.`,
  level: 'Spells have their wizard level.',
  target: `The spell’s level + ${targetOf(0)}.`,
}

export const WAY_LABELS: Record<Way, string> = {
  memory: 'From memory',
  art: `From an art, ${figure(ART_PENALTY)}`,
  ritualBook: 'Ritual, book',
  ritualArt: `Ritual, art, ${figure(ART_PENALTY)}`,
}

export const whyLikely = ({ modifier }: FudgePlan): string =>
  `The highest level that the components cover and that works at least half the time, at a modifier of ${explain(modifier)}.`

/** The least that the dice must show for the spell to work. */
export const fudgeCastNeeds = ({ level, modifier }: FudgePlan): number => targetOf(level) - modifier.value

/** What a victim's save must reach, as far as the dice that are typed tell it. */
export function degreeWords(plan: FudgePlan, { roll, total }: { roll?: FudgeThrow; total?: number }): string {
  const dice = total === undefined ? roll : total - plan.modifier.value
  if (dice === undefined) return 'Type the dice to see what a save must reach.'
  const degree = sumOfThrow(dice) - fudgeCastNeeds(plan)
  return degree < 0 ? 'It fails, so nobody need save.' : `A save must reach ${degree}.`
}

/** How each figure of a cast comes about. */
export function explainFudgeCast(plan: FudgePlan): Record<'cost' | 'works' | 'fails' | 'fatigue', string> {
  const working = waysOf((dice) => dice >= fudgeCastNeeds(plan))
  const when = isRitual(plan.way)
    ? 'only on −4'
    : `unless the dice show +4 or the degree is ${EFFORTLESS_DEGREE} or more`
  return {
    cost: `${plan.cost}d = ${UNIT_COST}d × ${plan.level}², in components.`,
    works: `${working} of the ${THROWS} throws reach ${targetOf(plan.level)}. The margin is the degree.`,
    fails: `${THROWS - working} of the ${THROWS} throws fall short.`,
    fatigue: `It tires ${when}: ${percent(fudgeOdds(plan).tires)}. Then the endurance dice must show ${signed(plan.saveNeeds)} or more.`,
  }
}
