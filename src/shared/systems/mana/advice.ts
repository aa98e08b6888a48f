import { isRefusal } from '../../base/refusal'
import { percent } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { SPELL_LEVELS } from '../../world/spells/model'
import { planCast, type CastChoices, type CastPlan } from './cast-plan'
import { addersOf } from './items'
import type { ManaCharacter } from './model'
import { oddsOf, type Odds } from './odds'
import { manaOf } from './pool'
import { lowestLevelFor } from './repertoire'

export function oddsWords({ lost, works, harm, death }: Odds): string {
  const loss = lost > 0 ? `${percent(lost)} lost, ` : ''
  return `${loss}${percent(works)} works, ${percent(harm)} ${death > 0 ? 'death' : 'Con damage'}`
}

/** The plan for the highest level that the pool can pay for, that works half the time, and that harms at most 5% of it. */
export function safeCast(campaign: Campaign, caster: ManaCharacter): CastPlan | undefined {
  for (const level of SPELL_LEVELS.slice(lowestLevelFor(campaign, caster)).toReversed()) {
    const plan = planCast(campaign, caster, { level })
    if (isRefusal(plan) || plan.cost > manaOf(caster)) continue
    const { works, harm } = oddsOf(plan)
    if (works >= 0.5 && harm <= 0.05) return plan
  }
  return undefined
}

/** The single change to a cast that does most for its safety, or failing that its price, as a sentence. */
export function betterWay(
  campaign: Campaign,
  caster: ManaCharacter,
  choices: CastChoices,
  plan: CastPlan,
): string | undefined {
  const feats = choices.metamagic ?? []
  const changes: [how: string, change: CastChoices][] = [
    ...addersOf(campaign, caster.id).map((adder): [string, CastChoices] => [
      `From ${adder.name}`,
      { from: [adder.id] },
    ]),
    ...feats.map((feat): [string, CastChoices] => [
      `Without ${feat}`,
      { metamagic: feats.filter((one) => one !== feat) },
    ]),
    ['Not heightened', { heighten: undefined }],
  ]
  const [best] = changes
    .flatMap(([how, change]) => {
      const other = planCast(campaign, caster, { ...choices, ...change })
      return isRefusal(other) || other.objections.length > 0 ? [] : [{ how, other, odds: oddsOf(other) }]
    })
    .filter(({ other, odds }) => odds.harm < oddsOf(plan).harm || other.payment.pool < plan.payment.pool)
    .sort((a, b) => a.odds.harm - b.odds.harm || a.other.payment.pool - b.other.payment.pool)
  return (
    best && `${best.how}: ${best.other.payment.pool || 'no'} mana from the pool; ${oddsWords(best.odds)}.`
  )
}
