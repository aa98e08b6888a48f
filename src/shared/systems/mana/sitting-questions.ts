import { count } from '../../base/words'
import type { GameEvent } from '../../engine/events'
import type { Question } from '../../kernel/question'
import type { ManaRules } from './house-rules'

/** Asked of any act whose events show a broken sitting. The limit on its length was asked about as it began. */
export function askBeforeBreaking(events: readonly GameEvent[]): Question | undefined {
  const losses = events.flatMap((event) =>
    event.type === 'sat' && event.broken !== null && !event.atLimit
      ? [
          `${event.who.name}’s sitting would be broken by ${event.broken}, with ${event.stored} of ${event.capacity} in ${event.item}.`,
        ]
      : [],
  )
  if (losses.length === 0) return undefined
  return {
    kind: 'question',
    code: 'breakSitting',
    message: `${losses.join(' ')} Resuming takes a Concentration check.`,
    choices: [{ label: 'Break it, and go on', answer: { breakSitting: true } }],
  }
}

export const tooLongWords = ({ sittingHours }: ManaRules, fit: number): string =>
  `Only ${count(fit, 'point')} ${fit === 1 ? 'fits' : 'fit'} in a sitting of ${count(sittingHours, 'hour')}`

export const offerWhatFits = (rules: ManaRules, points: number, fit: number): Question => ({
  kind: 'question',
  code: 'longSitting',
  message: `${tooLongWords(rules, fit)}. Trying for ${points} breaks it there, and resuming takes a Concentration check. Store ${fit} instead?`,
  choices: [
    { label: `Try for ${points}`, answer: { overlong: true } },
    { label: `Store ${fit}`, answer: { points: fit }, advised: true },
  ],
})
