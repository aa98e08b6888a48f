import { sumOfThrow, type FudgeThrow } from '../../base/fudge-dice'
import { MINUTE } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { routineOf } from '../../world/activity/activity'
import { accrued, accruedAt } from '../../world/clock/routine'
import { totalOf } from '../../world/creatures/stats'
import type { FudgeRules } from './house-rules'
import { mages, type Mage } from './model'

export const REST_A_POINT = 15 * MINUTE
const OUT_FOR = 15 * MINUTE

/** Sleep and Resting count, and so does being unconscious, which is Sleep. */
const RESTFUL = { sleep: 1, light: 1 }

export const enduranceBonus = (rules: FudgeRules, mage: Mage): number =>
  totalOf(
    mage,
    'endurance',
    rules.enduranceUses === 'current' ? mage.magic.endurance : mage.magic.maxEndurance,
  ).value

/** The least that the endurance dice must show. */
export const enduranceNeeds = (rules: FudgeRules, mage: Mage): number =>
  rules.enduranceTarget - enduranceBonus(rules, mage)

/** The endurance check, and then a point is lost, passed or not. */
export function tire(table: Table, mage: Mage, save: FudgeThrow): void {
  const rules = table.campaign.rules.fudge
  const bonus = enduranceBonus(rules, mage)
  const stayedUp = sumOfThrow(save) >= enduranceNeeds(rules, mage)
  mage.magic.endurance -= 1
  delete mage.reserveCutOff
  const { endurance } = mage.magic
  tell(table, {
    type: 'tired',
    who: person(mage),
    roll: save,
    bonus,
    target: rules.enduranceTarget,
    stayedUp,
    endurance,
  })
  if (!stayedUp) mage.outUntil = table.campaign.clock + OUT_FOR
}

/** When so many more points will have returned, if nothing changes. */
export function restedAt(campaign: Campaign, mage: Mage, points: number): number | null {
  const { endurance, maxEndurance, rested } = mage.magic
  if (endurance >= maxEndurance) return null
  return accruedAt(routineOf(campaign, mage), RESTFUL, campaign.clock, points * REST_A_POINT - rested)
}

export const freshAt = (campaign: Campaign, mage: Mage): number | null =>
  restedAt(campaign, mage, mage.magic.maxEndurance - mage.magic.endurance)

/** One act has one record of the Endurance that came back, however many jumps it took. */
function tellRest(table: Table, mage: Mage, before: number, until: number): void {
  const told = table.events.find((event) => event.type === 'rested')
  const change = { who: person(mage), before, after: mage.magic.endurance, until }
  const known = told?.mages.find(({ who }) => who.id === mage.id)
  if (known) Object.assign(known, { ...change, before: known.before })
  else if (told) told.mages.push(change)
  else tell(table, { type: 'rested', mages: [change] })
}

export function rest(table: Table, seconds: number): void {
  const { campaign } = table
  for (const mage of mages(campaign)) {
    const { magic } = mage
    const before = magic.endurance
    if (before >= magic.maxEndurance) continue
    const rested =
      magic.rested + accrued(routineOf(campaign, mage), RESTFUL, campaign.clock, campaign.clock + seconds)
    magic.endurance = Math.min(magic.maxEndurance, before + Math.floor(rested / REST_A_POINT))
    // Part periods carry over, but rest at full Endurance banks nothing.
    magic.rested = magic.endurance === magic.maxEndurance ? 0 : rested % REST_A_POINT
    if (magic.endurance !== before) tellRest(table, mage, before, campaign.clock + seconds)
  }
}

export function restDues(campaign: Campaign): Due[] {
  return mages(campaign).flatMap((mage): Due[] => {
    const at = freshAt(campaign, mage)
    const happen = (table: Table): void =>
      tell(table, { type: 'fresh', who: person(mage), endurance: mage.magic.maxEndurance })
    return at === null
      ? []
      : [{ at, phase: 'recovery', who: mage.id, label: `${mage.name} is fully rested`, aside: true, happen }]
  })
}
