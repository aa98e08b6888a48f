import type { Length } from '../../base/duration'
import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import type { WithDice } from '../../kernel/dice-fields'
import { clause, lengthWords, namesOf, type Words } from '../../kernel/wording'
import type { Landing } from './working'
import { markWords } from './marking'

/** As `readLanding` reads it. */
export function landingWords(campaign: Campaign, landing: WithDice<Landing>): Words {
  const { on, called, saved, resisted, missed, marks, as, count, hidden } = landing
  const whoOrNone = (who?: Id[]): Words => who && (namesOf(campaign, who) || 'none')
  return [
    clause('on', namesOf(campaign, on)),
    clause('as', as && [as, count !== undefined && `x${count}`]),
    clause('for', called),
    clause('saved', whoOrNone(saved)),
    clause('resisted', whoOrNone(resisted)),
    clause('missed', namesOf(campaign, missed)),
    clause('marking', markWords(campaign, marks)),
    hidden !== undefined && (hidden ? 'hidden' : 'shown'),
  ]
}

type AnyCast = WithDice<Landing> & {
  who: Id
  spell?: string
  level?: number
  total?: number
  bonus?: number
  taking?: Length
}

/** What a cast has in every system, and the system's `own` clauses. */
export const castWords = (campaign: Campaign, cast: AnyCast, own: Words): Words => [
  namesOf(campaign, cast.who),
  'cast',
  cast.spell ?? ['level', cast.level],
  landingWords(campaign, cast),
  clause('taking', lengthWords(cast.taking)),
  cast.bonus !== 0 && clause('bonus', cast.bonus),
  clause('total', cast.total),
  own,
]
