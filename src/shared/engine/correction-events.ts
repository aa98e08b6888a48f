import { count, details } from '../base/words'
import type { EventRules } from '../kernel/event'

/** A figure that a correction changes. */
export interface Difference {
  /** A creature's name, or "The table". */
  of: string
  what: string
  before: string
  after: string
}

export interface CorrectionEvent {
  type: 'corrected'
  how: 'amend' | 'strike' | 'insert' | 'replay'
  entry: number
  /** That entry's act, in a few words. */
  act: string
  line?: string
  /** The first few, and how many more there were. */
  differences: Difference[]
  more: number
}

export const differenceWords = ({ of, what, before, after }: Difference): string =>
  `${of}, ${what}: ${before} → ${after}`

function headline({ how, entry, act, line = '' }: CorrectionEvent): { text: string; act: string } {
  const named = `#${entry} (${act})`
  switch (how) {
    case 'amend':
      return { text: `Entry ${named} is changed to “${line}”.`, act: `the change to #${entry}` }
    case 'strike':
      return { text: `Entry ${named} is struck out.`, act: `the striking out of #${entry}` }
    case 'insert':
      return { text: `“${line}” is put in before entry ${named}.`, act: `the insertion before #${entry}` }
    case 'replay':
      return {
        text: `The play taken out of Redo, from entry ${named}, is played again.`,
        act: `the replay of #${entry}`,
      }
  }
}

export const correctionEvents: EventRules<CorrectionEvent> = {
  corrected: {
    kind: 'notes',
    words: (event) => ({
      ...headline(event),
      detail:
        details(
          ...event.differences.map(differenceWords),
          event.more > 0 && `and ${count(event.more, 'other difference')}`,
        ) ?? 'No figure differs',
    }),
  },
}
