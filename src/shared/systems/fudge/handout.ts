import { total } from '../../base/explained'
import { isRefusal } from '../../base/refusal'
import { count, percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { GameEvent } from '../../engine/events'
import type { Listing, OddsTable } from '../../kernel/system'
import { byLevel } from '../../world/spells/by-level'
import { findSpell } from '../../world/spells/catalogue'
import { SPELL_LEVELS } from '../../world/spells/model'
import { artName } from './arts'
import { choicesFor, planFudgeCast, targetOf } from './cast-plan'
import { fudgeOdds } from './odds'
import { PRICE_A_LEVEL } from './tasks'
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

/** The book alone: an art holds too many spells to list, and is named among the belongings. */
export const fudgeSpellLists = (campaign: Campaign, mage: Mage): Listing[] =>
  byLevel(
    bookOf(campaign, mage).map(({ name, level, study }) => ({
      name: study === 'lapsed' ? `${name} (lapsed)` : name,
      level,
    })),
  )

export function fudgeChanges(campaign: Campaign, events: readonly GameEvent[]): Listing[] {
  const written = events
    .filter((event) => event.type === 'scribed')
    .map(({ spell, price }) => ({
      spell,
      price: price ?? PRICE_A_LEVEL * (findSpell(campaign, spell)?.levels.wizard ?? 0),
    }))
  const studied = events.filter((event) => event.type === 'studied').flatMap(({ spells }) => spells)
  const arts = events.filter((event) => event.type === 'attuned')
  const owed = total(written.map(({ price }) => price))
  return [
    ['New in the book', written.map(({ spell, price }) => `${spell} (${price}d)`)],
    ['Studied', [...new Set(studied)]],
    ['Attuned to', arts.map(({ art }) => `the ${art}`)],
    ['To pay', owed > 0 ? [`${owed}d`] : []],
  ]
}
