import { explain } from '../../base/explained'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, type Refusal } from '../../base/refusal'
import { percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { tickedOf, type Offer, type Offers, type Quote } from '../../kernel/offers'
import { NO_SPELL } from '../../world/casting/casting'
import { fudgeWorking, planFudgeCast, targetOf, type FudgePlan } from './cast-plan'
import type { Mage } from './model'
import { fudgeOdds } from './odds'
import { mageSpells } from './repertoire'
import { bookOf } from './study'
import { closedWays, WAY_NAMES } from './ways'

const RITUAL = { name: 'As a ritual' }
const ART = { name: 'From an art' }

function quoteOf(mage: Mage, plan: FudgePlan): Quote | null {
  const { spell, level, cost } = plan
  const { works, passesOut: harm } = fudgeOdds(plan)
  return (
    spell && {
      working: fudgeWorking(mage, spell),
      level,
      cost: `${cost}d`,
      works,
      harm,
      harmName: 'passing out',
    }
  )
}

const oddsLines = (plan: FudgePlan): string[] => [
  `Cast ${WAY_NAMES[plan.way]}, against ${targetOf(plan.level)}: 4dF and ${explain(plan.modifier)}`,
  `${percent(fudgeOdds(plan).tires)} that it tires you: then throw ${signed(plan.saveNeeds)} or better, or pass out`,
]

function offer(campaign: Campaign, mage: Mage, spell: string, names: readonly string[]): Offer | Refusal {
  const ticked = tickedOf([RITUAL, ART], names)
  if (isRefusal(ticked)) return ticked
  const choices = {
    ...(ticked.includes(RITUAL) && { ritual: true }),
    ...(ticked.includes(ART) && { from: 'art' as const }),
  }
  const plan = planFudgeCast(campaign, mage, { ...choices, spell })
  if (isRefusal(plan)) return plan
  const quote = quoteOf(mage, plan)
  if (!quote) return NO_SPELL
  const closed = closedWays(campaign, mage, plan.spell)
  const [bookServes, artServes] = [closed.ritualBook === undefined, closed.ritualArt === undefined]
  const options = bookServes || artServes ? [RITUAL] : []
  // An art is a choice only where the book would serve too.
  if (bookServes && artServes) options.push(ART)
  return {
    ...quote,
    lines: oddsLines(plan),
    objections: plan.objections,
    options: options.map(({ name }) => name),
    command: (aim, roll) => ({
      type: 'castFudge',
      who: mage.id,
      spell: quote.working.spell.name,
      ...choices,
      ...withoutBlanks({ ...aim, roll }),
    }),
  }
}

export const fudgeOffers: Offers<Mage> = {
  offer,
  quotes: (campaign, mage) =>
    mageSpells(campaign, mage).flatMap(({ name, inBook }) => {
      const plan = planFudgeCast(campaign, mage, { spell: name })
      const quote = isRefusal(plan) ? null : quoteOf(mage, plan)
      return quote && (inBook || quote.works > 0) ? quote : []
    }),
  basis: (campaign, mage) => [mage, bookOf(campaign, mage).map(({ study }) => study)],
}
