import { chanceToPass } from '../../base/d20'
import { explain } from '../../base/explained'
import { count, percent, signed } from '../../base/words'
import type { CastPlan } from './cast-plan'
import { copyingTerms } from './copying'
import { AUTHORS_MANA_RULES, dcOf } from './house-rules'
import type { ManaCharacter } from './model'
import { oddsOf, type CalledDice } from './odds'
import { concentrationOf, RESUME_DC, RETRY_HOURS } from './sitting'

const TOP_LEVEL = AUTHORS_MANA_RULES.dcs.length - 1
const DC_STEP = dcOf(AUTHORS_MANA_RULES, TOP_LEVEL + 1) - dcOf(AUTHORS_MANA_RULES, TOP_LEVEL)

/** The rules, in the sentences that the page gives for them. */
export const MANA_WHY = {
  safe: 'The highest level that the pool can pay for, that works at least half the time, and that has at most a 5% chance of harm',
  pastTheTable: `Past level ${TOP_LEVEL}, the DC gains ${DC_STEP} a level and the cost gains the new level.`,
  missedStudy: 'A wizard studies for an hour of Light a day. Missing it has no penalty.',
  study: 'the first hour of Light each day counts',
  sitting: 'A fight, a cast or travel breaks it. The gem will be worthless.',
}

/** The least that the d20 must show for the spell to work. */
export const castNeeds = ({ dc, check }: CastPlan): number => Math.max(1, dc - check.value)

export function explainPrice({ payment, cost, level }: CastPlan): { text: string; why: string } {
  const { adder, gems, pool } = payment
  if (adder) return { text: 'no mana', why: `A use of ${adder.name} pays, in place of ${cost} mana.` }
  const parts = [...gems.map(({ gem, points }) => `${points} from ${gem.name}`), `${pool} from the pool`]
  return {
    text: `${cost} mana${gems.length > 0 ? ` (${pool} from the pool)` : ''}`,
    why: `The cost of level ${level.value}: ${parts.join(' + ')}. It is spent even if the cast fails.`,
  }
}

interface Ending {
  chance: number
  label: string
  why: string
}

/** The ways in which a cast can end. */
export function castEndings(
  plan: CastPlan,
  called: CalledDice = {},
): Record<'lost' | 'works' | 'fails' | 'harms', Ending> {
  const { lost, works, harm } = oddsOf(plan, called)
  const save = `Fortitude ${signed(plan.fortitude.value)} against DC ${explain(plan.channelingDc)}`
  // Rounded, as a bare subtraction would leave a trace of an impossible ending.
  const safe = Math.max(0, Number((1 - lost - works - harm).toFixed(12)))
  return {
    lost: {
      chance: lost,
      label: 'lost',
      why: 'Before the casting check. Ruling: the mana is spent, and no channeling check follows.',
    },
    works: {
      chance: works,
      label: 'works',
      why: `d20 ${signed(plan.check.value)} reaches ${plan.dc}. A natural 1 or 20 is nothing special.`,
    },
    fails: {
      chance: safe,
      label: 'fails safely',
      why: `The check fails, but the save holds: ${save}`,
    },
    harms: {
      chance: harm,
      label: plan.lethal ? 'death' : `harm (${plan.level.value} Con)`,
      why: `Both the check and the save fail, for ${plan.level.value} Con damage: ${save}`,
    },
  }
}

export function explainResuming(maker: ManaCharacter): string {
  const bonus = concentrationOf(maker).value
  const odds = `needs ${RESUME_DC - bonus} or more, ${percent(chanceToPass(bonus, RESUME_DC))}`
  return `Concentration ${signed(bonus)} against DC ${RESUME_DC}: ${odds}. After a failure, not for ${RETRY_HOURS} hours.`
}

export function explainCopying(level: number, bonus: number): string {
  const { dc, days, pages, gp } = copyingTerms(level)
  const check = `a check at ${signed(bonus)} against DC ${dc} (${percent(chanceToPass(bonus, dc))})`
  return `A day’s study, then ${check}. Writing takes ${count(days, 'day')} and ${count(pages, 'page')}, for ${gp} gp.`
}
