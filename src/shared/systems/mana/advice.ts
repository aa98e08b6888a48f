import { passingFaces } from '../../base/d20'
import { LIMITS } from '../../base/limits'
import { range } from '../../base/range'
import { isRefusal } from '../../base/refusal'
import { percent } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { oddsOf, planCast, type CastChoices, type CastPlan, type Odds } from './cast-plan'
import { castingCheck } from './classes'
import { costOf, dcOf } from './house-rules'
import { addersOf } from './items'
import type { ManaCharacter } from './model'
import { manaOf } from './pool'
import { bestCallings } from './repertoire'

export const oddsWords = ({ lost, works, harm, death }: Odds): string =>
  `${lost > 0 ? `${percent(lost)} lost, ` : ''}${percent(works)} works, ${percent(harm)} ${death > 0 ? 'death' : 'Con damage'}`

/** The highest level that the pool can pay for and that works at least half the time. */
export function likelyLevel(campaign: Campaign, caster: ManaCharacter): number | null {
  const rules = campaign.rules.mana
  const [calling] = bestCallings(campaign, caster)
  if (!calling) return null
  const check = castingCheck(rules, caster, calling).value
  const likely = (level: number): boolean =>
    costOf(rules, level) <= manaOf(caster) && passingFaces(check, dcOf(rules, level)) >= 10
  return range(0, LIMITS.effectiveLevel).findLast(likely) ?? null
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
