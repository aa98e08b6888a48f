import type { Dice } from '../../base/dice'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { apply, type Envelope } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { describe, type LogLine } from '../../engine/describe'
import type { Thrown } from '../../kernel/draws'
import type { SpellResult } from '../../kernel/question'
import type { Landing } from '../../world/casting/working'

/** Any command that ends in a spell's result. */
export type Cast = Extract<Command, Pick<Landing, 'review'>>

/** A cast that has worked, and has not landed. Nothing of it is committed. */
export interface RolledCast {
  command: Cast
  thrown?: Thrown
}

export interface Rehearsal {
  kind: 'rehearsal'
  result: SpellResult
  /** What the log will say of the cast itself. */
  cast?: LogLine
  /** And of what it does to its caster. */
  toll: LogLine[]
  /** Sent with these, the cast lands as it was rehearsed. */
  thrown: Thrown
}

const OVERTAKEN = refuse(
  'overtaken',
  'The game has changed since this was rolled. Cancel, and cast it again.',
)

/** The result of a cast under review, on the dice that it carries. `dice` throws only what a change newly calls for. */
export function rehearse(campaign: Campaign, command: Envelope, dice: Dice): Rehearsal | Refusal {
  // A warning is put when the cast lands.
  const asked = apply(campaign, { ...command, warned: true, review: true }, dice)
  if (isRefusal(asked)) return asked
  if (asked.kind !== 'question' || !asked.result) return OVERTAKEN
  const { result, thrown = {}, choices } = asked
  const landed = apply(campaign, { ...command, ...choices[0].answer, warned: true, thrown }, dice)
  const lines = landed.kind === 'change' ? describe(landed.events) : []
  const cast = lines.find(({ act }) => act)
  return { kind: 'rehearsal', result, cast, toll: lines.filter(({ isToll }) => isToll), thrown }
}
