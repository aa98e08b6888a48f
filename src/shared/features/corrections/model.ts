import { z } from 'zod'
import { LIMITS } from '../../base/limits'
import type { Change, Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Difference } from '../../engine/correction-events'
import type { GameEvent } from '../../engine/events'
import { thrown } from '../../kernel/draws'

const entry = z.int().min(1)

/** It is read against the campaign as it stood before the entry, when its foes were still there. */
const line = z.string().max(LIMITS.lineLength)

export const correction = z.discriminatedUnion('how', [
  z.object({ how: z.literal('strike'), entry }),
  /** Plays after the present all the acts that were taken out of Redo along with this entry. */
  z.object({ how: z.literal('replay'), entry }),
  z.object({ how: z.enum(['amend', 'insert']), entry, line }),
])
export type Correction = z.output<typeof correction>

/** The dice that a preview threw, by the entry that needed them, so that what was shown is what is kept. */
export const newDice = z.record(z.string(), thrown)
export type NewDice = z.output<typeof newDice>

/** An act that stands in the log, or that an earlier correction dropped. */
export interface PastAct {
  entry: number
  script: Script
  /** Empty if it was dropped. */
  events: GameEvent[]
  /** The campaign as it found it, and as it left it. */
  before: Campaign
  after: Campaign
}

/** The states on either side of an act that was taken out of Redo are not kept. */
export interface LostAct extends Omit<PastAct, 'before' | 'after'> {
  before?: undefined
  after?: undefined
  /** The entry as which it has come back into play since, if it has. */
  playedAs?: number
}

export type OldAct = PastAct | LostAct

/** Something that the GM should know about an act that was played again. */
export interface Remark {
  kind: keyof typeof REMARK_TITLES
  entry: number
  /** The act, in a few words. */
  act: string
  words: string
}

export const REMARK_TITLES = {
  overruled: 'Overruled',
  dropped: 'Dropped',
  restored: 'Restored',
  newDie: 'New die',
  leftOut: 'Left out',
  defaulted: 'Answered for you',
  otherwise: 'Goes otherwise',
  drifted: 'Drifted',
  skipped: 'Not played',
}

export interface Replayed {
  /** The entry whose place it takes; null for an act that was put in. */
  was: number | null
  /** What a later correction plays, which is whole even if a target was left out this time. */
  script: Script
  /** Null if it was dropped. */
  change: Change | null
  remarks: Remark[]
}

export type { Difference }

export interface Corrected {
  kind: 'corrected'
  campaign: Campaign
  acts: Replayed[]
  /** What a replay passes over. */
  skipped: Remark[]
  differences: Difference[]
  newDice: NewDice
  /** What the log says of the correction itself. */
  event: GameEvent
}

export const remarksOf = ({ skipped, acts }: Pick<Corrected, 'skipped' | 'acts'>): Remark[] => [
  ...skipped,
  ...acts.flatMap(({ remarks }) => remarks),
]
