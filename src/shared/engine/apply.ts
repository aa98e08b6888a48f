import { createDraft, enablePatches, finishDraft, type Patch } from 'immer'
import { z } from 'zod'
import type { Dice } from '../base/dice'
import type { Id } from '../base/fields'
import { isRefusal, refuse, validate } from '../base/refusal'
import { Draws, thrown, type Drawn, type Thrown, type Turn } from '../kernel/draws'
import type { Halt, Question } from '../kernel/question'
import { openTable, tell } from '../kernel/table'
import { startQueues } from '../world/activity/queue'
import { dismissSummoned } from '../world/fights/turns'
import { reconcile } from '../world/health/reconcile'
import { rollFields } from '../world/rolls/rolling'
import type { Campaign } from './campaign'
import { COMMANDS, type Command, type CommandType } from './commands'
import type { GameEvent } from './events'
import { recordReserves } from './reserves'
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
  /** Set by the first correction that plays it again, if it moved the turn. */
  turn?: Turn
}

/** All that is known of a command before its own schema has read it. */
export const envelope = z.looseObject({
  type: z.enum(Object.keys(COMMANDS) as CommandType[], 'There is no such command.'),
  anyway: z.boolean().optional(),
  /** The dice that a question handed back. */
  thrown: thrown.optional(),
  /** The answer to a warning. */
  warned: z.boolean().optional(),
})
export type Envelope = z.output<typeof envelope>

/** To stop is the very act of breaking off; an import has a preview instead of questions. */
const NEVER_WARNED: CommandType[] = ['stopTask', 'importParty']

function warningOf(events: readonly GameEvent[]): Question | undefined {
  const [warning] = Object.values(SYSTEMS).flatMap((system) => system.warning?.(events) ?? [])
  if (!warning) return undefined
  const { title, message, go } = warning
  return {
    kind: 'question',
    code: 'warning',
    title,
    message,
    choices: [{ label: go, answer: { warned: true } }],
  }
}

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
  const draws = new Draws(dice, { thrown: handedBack, ...drawn })

  const draft = createDraft(campaign)
  const table = {
    ...openTable(campaign, draft, SYSTEMS, draws),
    anyway: head.anyway ?? false,
    goal: drawn?.turn,
  }
  const rolled = rollFields(table, head)
  if (isRefusal(rolled)) return rolled
  const halt = COMMANDS[head.type].run(table, { ...command, ...rolled.numbers })
  if (isRefusal(halt)) return halt
  dismissSummoned(table)
  reconcile(table)
  startQueues(table)

  const { events } = table
  const isWarned = head.warned === true || NEVER_WARNED.includes(head.type)
  if (draws.hasSecret && !isWarned) {
    // A warning that hung on a secret die would give it away, so it is the one that a quiet outcome gets.
    const quietly = apply(campaign, command, dice, { ...drawn, thrown: draws.thrown, quiet: true })
    if (quietly.kind !== 'change') return quietly
  }
  const question = (isWarned || draws.hasSecret ? undefined : warningOf(events)) ?? halt
  if (question) return { ...question, thrown: { ...handedBack, ...draws.thrown } }
  if (events.length === 0) return refuse('unchanged', 'That is already so: nothing changed.')
  for (const roll of rolled.rolls) tell(table, roll)

  const history: Pick<Change, 'patches' | 'inverse'> = { patches: [], inverse: [] }
  const next = finishDraft(draft, (patches, inverse) => Object.assign(history, { patches, inverse }))
  events.push(...recordReserves(campaign, next))
  const script = { command: asked, thrown: draws.thrown, ids: draws.ids }
  return { kind: 'change', campaign: next, events, script, ...history }
}
