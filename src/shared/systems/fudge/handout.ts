import { isRefusal } from '../../base/refusal'
import { count, percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { OddsTable } from '../../kernel/system'
import { SPELL_LEVELS } from '../../world/spells/model'
import { artName } from './arts'
import { choicesFor, fudgeOdds, planFudgeCast, targetOf } from './cast-plan'
import type { Mage, Way } from './model'
import { bookOf } from './study'
import { WAY_NAMES } from './ways'

export function fudgeBelongings(campaign: Campaign, mage: Mage): string[] {
  const lapsed = bookOf(campaign, mage).filter(({ study }) => study === 'lapsed').length
  return [
    `${mage.magic.components}d of components`,
    ...mage.magic.arts.map((art) => `the ${artName(campaign.rules.fudge, art)}`),
    ...(lapsed > 0 ? [`${count(lapsed, 'spell')} lapsed`] : []),
  ]
}

export function fudgeOddsTables(campaign: Campaign, mage: Mage): OddsTable[] {
  const ways = mage.magic.aspects.map((aspect): Way => (aspect === 'book' ? 'memory' : 'art'))
  return (ways.length > 0 ? ways : (['ritualBook'] as const)).map((way) => {
    const plans = SPELL_LEVELS.map((level) =>
      planFudgeCast(campaign, mage, { level, ...choicesFor(way) }),
    ).flatMap((plan) => (isRefusal(plan) ? [] : [plan]))
    return {
      title: `Cast ${WAY_NAMES[way]}: 4dF ${signed(plans[0]?.modifier.value ?? 0)}`,
      head: ['Level', 'Components', 'Needs', 'Works', 'Passes out'],
      rows: plans.map((plan) => {
        const { works, passesOut } = fudgeOdds(plan)
        return [
          String(plan.level),
          `${plan.cost}d`,
          String(targetOf(plan.level)),
          percent(works),
          percent(passesOut),
        ]
      }),
    }
  })
}
