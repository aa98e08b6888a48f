import type { Dice } from '../../base/dice'
import type { Id } from '../../base/fields'
import { isRefusal, objection, type Refusal } from '../../base/refusal'
import { apply, type Change, type Envelope, type Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import type { Drawn, Thrown } from '../../kernel/draws'
import { absentFrom, without } from './absent'
import type { Remark } from './model'

export type Note = Pick<Remark, 'kind' | 'words'>

export interface Played {
  outcome: Change | Refusal
  /** What had to give way for it to be played. */
  notes: Note[]
  absent: Id[]
}

interface Terms {
  dice: Dice
  firstFreeId?: number
  /** What happened at the table stands against an objection. A line that the GM has just typed does not. */
  overrule: boolean
}

/** The faces of `first`, and then any further ones that `second` has. */
export function withFurther(first: Thrown, second: Thrown = {}): Thrown {
  const all = { ...first }
  for (const [purpose, faces] of Object.entries(second)) {
    const known = first[purpose] ?? []
    all[purpose] = [...known, ...faces.slice(known.length)]
  }
  return all
}

/** Applies a command, answering its questions and lifting its objections until it is done or refused. */
function settle(campaign: Campaign, command: Envelope, drawn: Drawn, terms: Terms): Omit<Played, 'absent'> {
  const outcome = apply(campaign, command, terms.dice, drawn)
  if (outcome.kind === 'change') return { outcome, notes: [] }

  const thrown = withFurther(drawn.thrown ?? {}, isRefusal(outcome) ? {} : outcome.thrown)
  function retry(answer: object, note: Note): Omit<Played, 'absent'> {
    const played = settle(campaign, { ...command, ...answer }, { ...drawn, thrown }, terms)
    return { ...played, notes: [note, ...played.notes] }
  }
  const overruled: Note = { kind: 'overruled', words: outcome.message }
  if (isRefusal(outcome))
    return outcome.liftable && terms.overrule && !command.anyway
      ? retry({ anyway: true }, overruled)
      : { outcome, notes: [] }

  const [{ label, answer }] = outcome.choices
  if (!outcome.grave || command.anyway)
    return retry(answer, { kind: 'defaulted', words: `${outcome.message} The answer taken is “${label}”.` })
  return terms.overrule
    ? retry(answer, overruled)
    : { outcome: objection(outcome.code, outcome.message), notes: [] }
}

/** Plays a script on a campaign that may differ from the one that it was written in. */
export function playAgain(campaign: Campaign, script: Script, terms: Terms): Played {
  const absent = absentFrom(campaign, script)
  const command = absent.length > 0 ? without(script.command, absent) : script.command
  if (isRefusal(command)) return { outcome: command, notes: [], absent }
  const { thrown, ids, turn } = script
  return {
    ...settle(campaign, command, { thrown, ids, turn, firstFreeId: terms.firstFreeId }, terms),
    absent,
  }
}
