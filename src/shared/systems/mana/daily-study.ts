import { dawnBefore } from '../../base/time-of-day'
import { DAY, HOUR } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import { routineOf } from '../../world/activity/activity'
import { accrued, accruedAt } from '../../world/clock/routine'
import { manaCharacters, type ManaCharacter } from './model'
import { bookCalling } from './picks'

const LIGHT = { light: 1 }

/** A wizard's first hour of Light after each dawn is taken to be their study. It is never an event. */
function study(campaign: Campaign, wizard: ManaCharacter, to: number): void {
  const { magic } = wizard
  const from = campaign.clock
  const routine = routineOf(campaign, wizard)
  const begun = magic.studying
  const studiedBy = (dawn: number): number =>
    (dawn < from ? begun : 0) + accrued(routine, LIGHT, Math.max(dawn, from), Math.min(dawn + DAY, to))

  magic.studying = Math.min(HOUR, studiedBy(dawnBefore(to)))
  if (accrued(routine, LIGHT, from, to) === 0) return
  for (let dawn = dawnBefore(to); dawn + DAY > from; dawn -= DAY) {
    const missing = HOUR - (dawn < from ? begun : 0)
    if (studiedBy(dawn) < HOUR) continue
    if (missing > 0) magic.studiedAt = accruedAt(routine, LIGHT, Math.max(dawn, from), missing)
    return
  }
}

export function elapseStudy(campaign: Campaign, seconds: number): void {
  for (const wizard of manaCharacters(campaign))
    if (bookCalling(campaign, wizard)) study(campaign, wizard, campaign.clock + seconds)
}

/** Whether a whole day, dawn to dawn, has gone by without it. */
export const missedStudy = (campaign: Campaign, wizard: ManaCharacter): boolean =>
  bookCalling(campaign, wizard) !== undefined &&
  (wizard.magic.studiedAt ?? Infinity) <= dawnBefore(campaign.clock) - DAY
