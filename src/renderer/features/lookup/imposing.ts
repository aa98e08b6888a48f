import type { Id } from '@shared/base/fields'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import type { Command } from '@shared/engine/commands'
import { typedDuration } from '@shared/world/clock/typed'
import type { Condition } from '@shared/world/creatures/conditions'

/** Puts a condition on for a typed length of time or, if that is blank, until it is dismissed. */
export function imposing(
  { calendar }: Campaign,
  who: Id[],
  condition: Condition,
  length: string,
): Command | Refusal {
  const seconds = length.trim() ? typedDuration(length, calendar) : undefined
  return isRefusal(seconds) ? seconds : { type: 'impose', who, condition, seconds }
}
