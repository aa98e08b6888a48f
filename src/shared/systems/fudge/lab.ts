import { isRefusal } from '../../base/refusal'
import { percent } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { GameEvent } from '../../engine/events'
import type { Mark, Person } from '../../kernel/event'
import type { Lab } from '../../kernel/system'
import { componentCost, planFudgeCast } from './cast-plan'
import { fudgeCharts } from './charts'
import type { Mage } from './model'
import { fudgeOdds } from './odds'
import { FUDGE_MAGE } from './sheet'

function figures(campaign: Campaign, mage: Mage): Record<string, string> {
  const passingOut = (endurance: number): string => {
    const plan = planFudgeCast(campaign, { ...mage, magic: { ...mage.magic, endurance } }, { level: 1 })
    return isRefusal(plan) ? '' : percent(fudgeOdds(plan).passesOut)
  }
  const third = planFudgeCast(campaign, mage, { level: 3 })
  const share = campaign.rules.fudge.components === 'always' || isRefusal(third) ? 1 : fudgeOdds(third).works
  return {
    'passes out at level 1, fresh': passingOut(mage.magic.maxEndurance),
    'passes out at level 1, after two casts': passingOut(mage.magic.maxEndurance - 2),
    'average cost of a try at level 3': `${Math.round(componentCost(3) * share)}d`,
  }
}

const endurance = (who: Person, at: number, value: number): Mark => ({ who, reserve: 'Endurance', at, value })

function marks(event: GameEvent, events: readonly GameEvent[]): Mark[] {
  switch (event.type) {
    case 'tired':
      return [
        endurance(event.who, event.at, event.endurance + 1),
        endurance(event.who, event.at, event.endurance),
      ]
    case 'rested':
      return event.mages.map(({ who, until, after }) => endurance(who, until, after))
    case 'fresh': {
      const rested = events.find((other) => other.type === 'rested')
      const value = event.endurance ?? rested?.mages.find(({ who }) => who.id === event.who.id)?.after
      return value === undefined ? [] : [endurance(event.who, event.at, value)]
    }
    default:
      return []
  }
}

export const fudgeLab: Lab<Mage> = {
  figures,
  charts: fudgeCharts,
  typical: () => [
    { name: FUDGE_MAGE, rank: 'Thaumatology', sheet: (thaumatology) => ({ system: 'fudge', thaumatology }) },
  ],
  marks,
  tallies: [
    {
      reserve: 'Endurance',
      head: 'Passed out',
      of: (event) => (event.type === 'tired' ? [[event.who, Number(!event.stayedUp)]] : []),
    },
  ],
}
