import { isRefusal } from '../../base/refusal'
import { percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { OddsTable } from '../../kernel/system'
import { oddsOf, planCast } from './cast-plan'
import { callingsOf, castingCheck } from './classes'
import type { ManaCharacter } from './model'

/** One table for each class that the character casts with, as each has its own check. */
export function manaOddsTables(campaign: Campaign, caster: ManaCharacter): OddsTable[] {
  const rules = campaign.rules.mana
  return callingsOf(rules, caster).map((calling) => {
    const check = castingCheck(rules, caster, calling)
    const rows = rules.costs.flatMap((_, level) => {
      const plan = planCast(campaign, caster, { level })
      if (isRefusal(plan)) return []
      const { works, harm, death } = oddsOf({ ...plan, check })
      return [
        [
          String(level),
          String(plan.cost),
          String(plan.dc),
          percent(works),
          percent(harm) + (death > 0 ? ' fatal' : ''),
        ],
      ]
    })
    return {
      title: `${calling.name}: d20 ${signed(check.value)}`,
      head: ['Level', 'Mana', 'DC', 'Works', 'Con damage'],
      rows,
    }
  })
}
