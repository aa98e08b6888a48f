import type { Dice } from '../../base/dice'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { envelope, type Envelope, type Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import { parseLine } from '../quick-entry/parse'
import { differences } from './differences'
import type { Corrected, Correction, NewDice, OldAct, Replayed } from './model'
import { playAgain, withFurther, type Note, type Played } from './play-again'
import { alreadyPlayed, newDieNotes, notesOn, wordsFor } from './remarks'
import { firstFreeIdAfter, grown, withScripts } from './scripts'

/** How many differences the log keeps with a correction. */
const MOST_LOGGED = 8

/** The key in `newDice` of the line that the GM typed. */
const TYPED = 'line'

function readAct(campaign: Campaign, line: string): Envelope | Refusal {
  const { result } = parseLine(campaign, line)
  if (isRefusal(result)) return result
  return envelope.safeParse(result).data ?? refuse('notAnAct', 'Only an act of play can be put in the past.')
}

/**
 * Goes back to before the first act of `past`, makes the correction there, and plays the rest again.
 * `shown` holds the dice that a preview threw; `dice` throws any others that are needed.
 * For a `replay`, `past` is the play that was taken out of Redo, and it is played after `present`.
 */
export function correct(
  past: readonly OldAct[],
  correction: Correction,
  dice: Dice,
  shown: NewDice = {},
  present = past.at(-1)?.after,
): Corrected | Refusal {
  const { how, entry } = correction
  const [first] = past
  if (!first || !present || (how !== 'replay' && first.entry !== entry))
    return refuse('noEntry', `There is no entry #${entry} to correct.`)

  const all = withScripts(past, how === 'replay' ? present : undefined)
  const firstFreeId = firstFreeIdAfter(all.map(({ script }) => script))
  const acts: Replayed[] = []
  const newDice: NewDice = {}
  let campaign = how === 'replay' ? present : (first.before ?? present)

  function play(key: string, script: Script): Played {
    const thrown = withFurther(script.thrown, shown[key])
    const played = playAgain(campaign, { ...script, thrown }, { dice, firstFreeId, overrule: key !== TYPED })
    if (!isRefusal(played.outcome) && newDieNotes(played.outcome, script.thrown).length > 0)
      newDice[key] = played.outcome.script.thrown
    return played
  }

  function keep(was: OldAct | null, script: Script, { outcome }: Played, notes: Note[]): void {
    const change = isRefusal(outcome) ? null : outcome
    const remarks = notes.map((note) => ({
      ...note,
      entry: was?.entry ?? entry,
      act: wordsFor(change?.events ?? was?.events ?? [], script),
    }))
    acts.push({ was: was?.entry ?? null, script: change ? grown(script, change) : script, change, remarks })
    campaign = change?.campaign ?? campaign
  }

  const line = 'line' in correction ? correction.line.trim() : undefined
  if (line !== undefined) {
    const command = readAct(campaign, line)
    if (isRefusal(command)) return command
    const { thrown, ids } = how === 'amend' && all[0] ? all[0].script : { thrown: {}, ids: [] }
    const script = { command, thrown, ids }
    const played = play(TYPED, script)
    if (isRefusal(played.outcome)) return played.outcome
    keep(how === 'amend' ? first : null, script, played, [
      ...played.notes,
      ...newDieNotes(played.outcome, thrown),
    ])
  }

  const later = how === 'amend' || how === 'strike' ? all.slice(1) : all
  const skipped = later.flatMap(({ act }) => alreadyPlayed(act) ?? [])
  for (const { act, script } of later.filter((one) => !alreadyPlayed(one.act))) {
    const played = play(String(act.entry), script)
    keep(act, script, played, notesOn(act, script, campaign, played))
  }

  const differing = differences(present, campaign)
  const event: Corrected['event'] = {
    type: 'corrected',
    at: campaign.clock,
    how,
    entry: first.entry,
    act: wordsFor(first.events, first.script),
    ...withoutBlanks({ line }),
    differences: differing.slice(0, MOST_LOGGED),
    more: Math.max(0, differing.length - MOST_LOGGED),
  }
  return { kind: 'corrected', campaign, acts, skipped, differences: differing, newDice, event }
}
