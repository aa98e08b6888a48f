import type { Id } from '../../base/fields'
import { HOUR } from '../../base/units'
import type { Character } from '../../engine/campaign'
import { accrued, steady, type Routine, type Span } from '../clock/routine'
import { isWithParty } from '../creatures/roster'
import type { Plan } from './model'

const ON_WATCH = 'on watch'

/** Watchers split the night evenly, in the order named; the spare seconds go to the last. */
function night({ watch }: Plan, who: Id, seconds: number): Span[] {
  const asleep = (length: number): Span => ({ activity: 'sleep', why: 'resting', seconds: length })
  const turn = watch.indexOf(who)
  if (turn < 0) return [asleep(seconds)]
  const share = Math.floor(seconds / watch.length)
  const from = turn * share
  const to = turn === watch.length - 1 ? seconds : from + share
  return [asleep(from), { activity: 'light', why: ON_WATCH, seconds: to - from }, asleep(seconds - to)]
}

function days(plan: Plan, who: Id, pace: Plan['pace']): Routine {
  const day: Span[] = [
    { activity: 'light', seconds: 3 * HOUR },
    { activity: pace, seconds: 8 * HOUR },
    { activity: 'light', seconds: 5 * HOUR },
  ]
  return { origin: 22 * HOUR, spans: [...night(plan, who, 8 * HOUR), ...day] }
}

/** Whether it is their rest, or their journey. */
export const takesPart = ({ who }: Pick<Plan, 'who'>, character: Character): boolean =>
  who ? who.includes(character.id) && !character.away : isWithParty(character)

/**
 * Ruling: days pass for NPCs and those away too, though not on the party's road.
 * One whom the GM has put to Sleep sleeps on, and one set to Heavy works by day.
 */
function routineApart(plan: Plan, { id, activity }: Character): Routine | undefined {
  if (plan.kind === 'rest' || plan.suspended || activity === 'sleep') return undefined
  return days({ ...plan, watch: [] }, id, plan.travel || activity === 'heavy' ? activity : plan.pace)
}

/** What a rest or a pass has someone doing, if it has a say. */
export function planRoutine(plan: Plan, character: Character): Routine | undefined {
  if (!takesPart(plan, character)) return routineApart(plan, character)
  const { id } = character
  if (plan.suspended) {
    const activity = plan.suspended.doing[id]
    return activity && steady({ activity, why: activity === 'sleep' ? 'resting' : undefined })
  }
  return plan.kind === 'rest'
    ? { origin: plan.start, spans: night(plan, id, plan.seconds) }
    : days(plan, id, plan.pace)
}

/** Whether any of a character's watch falls between two moments. */
export function hasWatch(plan: Plan, character: Character, from: number, until: number): boolean {
  const routine = planRoutine(plan, character)
  if (!routine) return false
  const spans = routine.spans.map((span): Span =>
    span.why === ON_WATCH ? span : { ...span, activity: 'sleep' },
  )
  const end = Math.min(until, plan.start + plan.seconds)
  return end > from && accrued({ ...routine, spans }, { light: 1 }, from, end) > 0
}
