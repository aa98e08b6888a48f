import type { Id } from '../../base/fields'
import { HOUR } from '../../base/units'
import { steady, type Routine, type Span } from '../clock/routine'
import type { Plan } from './model'

/** Watchers split the night evenly, in the order named; the spare seconds go to the last. */
function night({ watch }: Plan, who: Id, seconds: number): Span[] {
  const asleep = (length: number): Span => ({ activity: 'sleep', why: 'resting', seconds: length })
  const turn = watch.indexOf(who)
  if (turn < 0) return [asleep(seconds)]
  const share = Math.floor(seconds / watch.length)
  const from = turn * share
  const to = turn === watch.length - 1 ? seconds : from + share
  return [asleep(from), { activity: 'light', why: 'on watch', seconds: to - from }, asleep(seconds - to)]
}

/** What a rest or a pass has a member of the party doing. */
export function planRoutine(plan: Plan, who: Id): Routine | undefined {
  if (plan.suspended) {
    const activity = plan.suspended.doing[who]
    return activity && steady({ activity, why: activity === 'sleep' ? 'resting' : undefined })
  }
  if (plan.kind === 'rest') return { origin: plan.start, spans: night(plan, who, plan.seconds) }
  const day: Span[] = [
    { activity: 'light', seconds: 3 * HOUR },
    { activity: plan.pace, seconds: 8 * HOUR },
    { activity: 'light', seconds: 5 * HOUR },
  ]
  return { origin: 22 * HOUR, spans: [...night(plan, who, 8 * HOUR), ...day] }
}
