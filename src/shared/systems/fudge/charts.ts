import { seriesOf, type Chart } from '../../base/chart'
import { total } from '../../base/explained'
import { range } from '../../base/range'
import { isRefusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { SPELL_LEVELS } from '../../world/spells/model'
import { choicesFor, planFudgeCast } from './cast-plan'
import type { Mage, Way } from './model'
import { fudgeOdds, type FudgeOdds } from './odds'

const MOST_CASTS = 12

function oddsAt(campaign: Campaign, mage: Mage, way: Way, level: number, spent = 0): FudgeOdds {
  const tired = { ...mage, magic: { ...mage.magic, endurance: mage.magic.maxEndurance - spent } }
  const plan = planFudgeCast(campaign, tired, { level, ...choicesFor(way) })
  return isRefusal(plan) ? { works: NaN, tires: NaN, passesOut: NaN } : fudgeOdds(plan)
}

/** The chance of still standing after each number of casts in a row, from fresh and with no rest. */
export function stillStanding(campaign: Campaign, mage: Mage, way: Way, level: number): number[] {
  const odds = range(0, MOST_CASTS).map((spent) => oddsAt(campaign, mage, way, level, spent))
  // The chance of being up with each number of points of Endurance spent.
  let up = [1]
  return range(0, MOST_CASTS).map(() => {
    const standing = total(up)
    up = range(0, up.length).map((spent) => {
      const [same, before] = [odds[spent], odds[spent - 1]]
      return (
        (up[spent] ?? 0) * (1 - (same?.tires ?? 0)) +
        (up[spent - 1] ?? 0) * (before ? before.tires - before.passesOut : 0)
      )
    })
    return standing
  })
}

export function fudgeCharts(campaign: Campaign, mage: Mage): Chart[] {
  const standing = (name: string, way: Way): Chart['series'][number] => {
    const chances = stillStanding(campaign, mage, way, 1)
    return seriesOf(name, range(0, MOST_CASTS), (casts) => chances[casts] ?? NaN)
  }
  return [
    {
      title: 'The chance that a cast works',
      note: 'Exact, over all 81 throws. A ritual has the same chance.',
      x: 'Spell level',
      y: 'Chance',
      isChance: true,
      series: [
        seriesOf('From memory', SPELL_LEVELS, (level) => oddsAt(campaign, mage, 'memory', level).works),
        seriesOf('From an art', SPELL_LEVELS, (level) => oddsAt(campaign, mage, 'art', level).works),
      ],
    },
    {
      title: 'Casts before collapse',
      note: 'The chance of still standing after so many level-1 casts in a row, from fresh and with no rest.',
      x: 'Casts',
      y: 'Still standing',
      isChance: true,
      series: [standing('From memory', 'memory'), standing('As rituals', 'ritualBook')],
    },
  ]
}
