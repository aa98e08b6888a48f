import { count } from '../../base/words'
import type { GameEvent } from '../../engine/events'
import type { Question, Warning } from '../../kernel/question'
import type { ManaRules } from './house-rules'

/** Asked of any act whose events show a broken sitting. The limit on its length was asked about as it began. */
export function brokenSittings(events: readonly GameEvent[]): Warning | undefined {
  const losses = events.flatMap((event) =>
    event.type === 'sat' && event.broken !== null && !event.atLimit
      ? [
          `${event.who.name}’s sitting would be broken by ${event.broken}, with ${event.stored} of ${event.capacity} in ${event.item}.`,
        ]
      : [],
  )
  if (losses.length === 0) return undefined
  return {
    title: 'This breaks a sitting',
    message: `${losses.join(' ')} Resuming takes a Concentration check.`,
    go: 'Break it, and go on',
  }
}

export const tooLongWords = ({ sittingHours }: ManaRules, fit: number): string =>
  `Only ${count(fit, 'point')} ${fit === 1 ? 'fits' : 'fit'} in a sitting of ${count(sittingHours, 'hour')}`

export const offerWhatFits = (rules: ManaRules, points: number, fit: number): Question => ({
  kind: 'question',
  code: 'longSitting',
  title: 'Too much for one sitting',
  message: `${tooLongWords(rules, fit)}. Trying for ${points} breaks it there, and resuming takes a Concentration check. Store ${fit} instead, or take several sittings with a night’s sleep between?`,
  choices: [
    { label: `Try for ${points}`, answer: { overlong: true } },
    { label: `Store ${points} in ${Math.ceil(points / fit)} sittings`, answer: { sittings: true } },
    { label: `Store ${fit}`, answer: { points: fit }, advised: true },
  ],
})
