import { dawnBefore, nextDawn } from '../../base/time-of-day'
import { DAY, HOUR } from '../../base/units'
import type { Campaign, Character } from '../../engine/campaign'
import { routineOf } from '../activity/activity'
import { takesPart } from '../activity/plan-routine'
import { accrued, accruedAt, doingAt, type Routine } from '../clock/routine'
import { everyone } from '../creatures/roster'

const SLEEP_TO_HEAL = 4 * HOUR
const ASLEEP = { sleep: 1 }

/** Someone's sleep from the present clock on, if nothing changes. */
export interface Sleeper {
  character: Character
  clock: number
  routine: Routine
  /** A rest is one sleep, though a watch or an ambush breaks into it. */
  inRest: boolean
}

export const sleeperOf = (campaign: Campaign, character: Character): Sleeper => ({
  character,
  clock: campaign.clock,
  routine: routineOf(campaign, character),
  inRest: campaign.plan?.kind === 'rest' && takesPart(campaign.plan, character),
})

/** The sleep that will have been had since dawn when the clock reads `to`. */
function sleptBy({ character, clock, routine }: Sleeper, to: number): number {
  const dawn = dawnBefore(to)
  const earlier = dawn < clock ? character.slept : 0
  return Math.min(SLEEP_TO_HEAL, earlier + accrued(routine, ASLEEP, Math.max(dawn, clock), to))
}

export const hasDayInBed = ({ bedRest }: Character, dawn: number): boolean =>
  bedRest !== null && dawn - bedRest.since >= DAY

export const isRestedAt = (sleeper: Sleeper, dawn: number): boolean =>
  hasDayInBed(sleeper.character, dawn) || sleptBy(sleeper, dawn) >= SLEEP_TO_HEAL

/** The sleep still needed, counting from a moment, to earn the hit points of the dawn before it. */
interface Owed {
  from: number
  seconds: number
}

const owedNow = ({ character, clock }: Sleeper): Owed => ({ from: clock, seconds: character.sleepOwed ?? 0 })

function owedAtDawn(sleeper: Sleeper, dawn: number): Owed {
  const short = doingAt(sleeper.routine, dawn - 1).activity === 'sleep' && !isRestedAt(sleeper, dawn)
  return { from: dawn, seconds: short ? SLEEP_TO_HEAL - sleptBy(sleeper, dawn) : 0 }
}

/** Whoever gets up has ended that sleep. */
const sleepsOn = ({ routine, inRest }: Sleeper, from: number, to: number): boolean =>
  inRest || accrued(routine, ASLEEP, from, to) === to - from

function owedBy(sleeper: Sleeper, to: number): number {
  const dawn = nextDawn(to) - DAY
  const { from, seconds } = dawn > sleeper.clock ? owedAtDawn(sleeper, dawn) : owedNow(sleeper)
  if (seconds === 0 || !sleepsOn(sleeper, from, to)) return 0
  return Math.max(0, seconds - accrued(sleeper.routine, ASLEEP, from, to))
}

function madeUpAt(sleeper: Sleeper, { from, seconds }: Owed): number | null {
  const at = seconds > 0 ? accruedAt(sleeper.routine, ASLEEP, from, seconds) : null
  return at !== null && at < nextDawn(from) && sleepsOn(sleeper, from, at) ? at : null
}

/** When a sleep that runs through the last dawn, or else the next, will reach 4 hours. */
export const restedLateAt = (sleeper: Sleeper): number | null =>
  madeUpAt(sleeper, owedNow(sleeper)) ?? madeUpAt(sleeper, owedAtDawn(sleeper, nextDawn(sleeper.clock)))

export function elapseSleep(campaign: Campaign, seconds: number): void {
  const to = campaign.clock + seconds
  for (const character of everyone(campaign)) {
    const sleeper = sleeperOf(campaign, character)
    const owed = owedBy(sleeper, to)
    character.slept = sleptBy(sleeper, to)
    if (owed > 0) character.sleepOwed = owed
    else if (character.sleepOwed) delete character.sleepOwed
  }
}
