import { enablePatches, produceWithPatches, type Patch } from 'immer'
import { z } from 'zod'
import type { Dice } from '../base/dice'
import type { Id } from '../base/fields'
import { isRefusal, refuse, validate } from '../base/refusal'
import { Draws, thrown, type Drawn, type Thrown } from '../kernel/draws'
import type { Halt } from '../kernel/question'
import type { Table } from '../kernel/table'
import { askBeforeBreaking } from '../systems/mana/sitting-questions'
import type { Campaign } from './campaign'
import { COMMANDS, type Command, type CommandType } from './commands'
import type { GameEvent } from './events'
import { reserveEvents } from './reserves'
import { SYSTEMS } from './systems'

enablePatches()

export interface Change {
  kind: 'change'
  campaign: Campaign
  events: GameEvent[]
  /** What redo and undo replay. */
  patches: Patch[]
  inverse: Patch[]
  script: Script
}

/** All that is needed to play an act again. */
export interface Script {
  command: Envelope
  thrown: Thrown
  ids: Id[]
}

/** All that is known of a command before its own schema has read it. */
export const envelope = z.looseObject({
  type: z.enum(Object.keys(COMMANDS) as CommandType[], 'There is no such command.'),
  anyway: z.boolean().optional(),
  /** The dice that a question handed back. */
  thrown: thrown.optional(),
  /** The answer to "this would break a sitting". */
  breakSitting: z.boolean().optional(),
})
export type Envelope = z.output<typeof envelope>

/** To stop is the very act of breaking off; an import has a preview instead of questions. */
const BREAK_UNASKED: CommandType[] = ['stopTask', 'importParty']

/** The one way a campaign changes. Pure: the campaign given is left as it was. */
export function apply(
  campaign: Campaign,
  command: Command | Envelope,
  dice: Dice,
  drawn?: Drawn,
): Change | Halt {
  const head = validate(envelope, command)
  if (isRefusal(head)) return head

  const { thrown: handedBack, ...asked } = head
  const draws = new Draws(dice, drawn ?? { thrown: handedBack })
  const events: GameEvent[] = []
  const halts: Halt[] = []
  const [next, patches, inverse] = produceWithPatches(campaign, (draft) => {
    const table: Table = { campaign: draft, draws, systems: SYSTEMS, events, anyway: head.anyway ?? false }
    const halt = COMMANDS[head.type].run(table, command)
    if (halt) halts.push(halt)
  })
  const [halt] = halts
  if (isRefusal(halt)) return halt
  const mayBreak = head.breakSitting === true || BREAK_UNASKED.includes(head.type)
  const question = (mayBreak ? undefined : askBeforeBreaking(events)) ?? halt
  if (question) return { ...question, thrown: { ...handedBack, ...draws.thrown } }
  if (events.length === 0) return refuse('unchanged', 'That is already so: nothing changed.')
  events.push(...reserveEvents(campaign, next))
  const script = { command: asked, thrown: draws.thrown, ids: draws.ids }
  return { kind: 'change', campaign: next, events, patches, inverse, script }
}
