import { total } from '../../base/explained'
import { isRefusal } from '../../base/refusal'
import { percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { GameEvent } from '../../engine/events'
import type { Listing, OddsTable } from '../../kernel/system'
import { byLevel } from '../../world/spells/by-level'
import { planCast } from './cast-plan'
import { callingsOf, castingCheck } from './classes'
import type { ManaCharacter } from './model'
import { oddsOf } from './odds'
import { repertoire } from './repertoire'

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

export const manaSpellLists = (campaign: Campaign, caster: ManaCharacter): Listing[] =>
  byLevel(repertoire(campaign, caster).map(({ spell, level }) => ({ name: spell.name, level })))

export function manaChanges(events: readonly GameEvent[]): Listing[] {
  const levels = events.filter((event) => event.type === 'levelled')
  const learnt = events.filter((event) => event.type === 'learned')
  const copied = events.filter((event) => event.type === 'copied')
  const failed = events.filter((event) => event.type === 'deciphered').filter(({ passed }) => !passed)
  const gems = new Map(events.filter((event) => event.type === 'sat').map((last) => [last.item, last]))
  const gold = total(copied.map(({ gp }) => gp))
  return [
    ['Reached', levels.map(({ className, level }) => `${className} ${level}`)],
    ['Learnt', learnt.map(({ spell }) => spell)],
    ['Copied', copied.map(({ spell, gp }) => `${spell} (${gp} gp)`)],
    [
      'Could not copy',
      failed.map(({ spell, roll, bonus, dc }) => `${spell} (${roll + bonus} against ${dc})`),
    ],
    [
      'Stored mana',
      [...gems.values()].map(
        ({ item, stored, capacity, broken }) =>
          `${item} to ${stored} of ${capacity}${broken ? ' (the sitting broke)' : ''}`,
      ),
    ],
    ['To pay', gold > 0 ? [`${gold} gp`] : []],
  ]
}
