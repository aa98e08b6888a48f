import type { Dice } from '../../base/dice'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { envelope, type Change, type Envelope, type Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import { numberOfId, type Turn } from '../../kernel/draws'
import { parseLine } from '../quick-entry/parse'
import { idsNamedBy } from './absent'
import { differences } from './differences'
import type { Corrected, Correction, NewDice, PastAct, Replayed } from './model'
import { playAgain, withFurther, type Note, type Played } from './play-again'
import { newDieNotes, notesOn, wordsFor } from './remarks'

/** How many differences the log keeps with a correction. */
const MOST_LOGGED = 8

/** The key in `newDice` of the line that the GM typed. */
const TYPED = 'line'

function turnOf({ script, events, after }: PastAct): Turn | undefined {
  if (script.turn || !events.some(({ type }) => type === 'turn')) return script.turn
  const { active: who, round, places } = after.fight
  return who === null ? undefined : { who, round, count: places[who]?.count ?? 0 }
}

/** Each with its turn. The ids of a dropped act may have been given out since, and then the later act keeps them. */
function withScripts(past: readonly PastAct[]): { act: PastAct; script: Script }[] {
  const owners = new Map(past.flatMap((act) => act.script.ids.map((id) => [id, act])))
  return past.map((act) => {
    const [ids, turn] = [act.script.ids.filter((id) => owners.get(id) === act), turnOf(act)]
    return { act, script: { ...act.script, ids, ...(turn && { turn }) } }
  })
}

/** A newcomer must not take an id that a later act gives out, or by which a dropped act names someone else. */
function firstFreeIdAfter(past: readonly PastAct[]): number {
  const taken = past.flatMap(({ script }) => [...script.ids, ...idsNamedBy(script.command)])
  return taken.reduce((highest, id) => Math.max(highest, numberOfId(id)), 0) + 1
}

function readAct(campaign: Campaign, line: string): Envelope | Refusal {
  const { result } = parseLine(campaign, line)
  if (isRefusal(result)) return result
  return envelope.safeParse(result).data ?? refuse('notAnAct', 'Only an act of play can be put in the past.')
}

/** What a later correction plays: the command as it was given, with all that it has ever drawn. */
const grown = (script: Script, { script: drawn }: Change): Script => ({
  ...script,
  thrown: withFurther(script.thrown, drawn.thrown),
  ids: [...new Set([...script.ids, ...drawn.ids])],
})

/**
 * Goes back to before the first act of `past`, makes the correction there, and plays the rest again.
 * `shown` holds the dice that a preview threw; `dice` throws any others that are needed.
 */
export function correct(
  past: readonly PastAct[],
  correction: Correction,
  dice: Dice,
  shown: NewDice = {},
): Corrected | Refusal {
  const { how, entry } = correction
  const all = withScripts(past)
  const [first, last] = [all[0], past.at(-1)]
  if (first?.act.entry !== entry || !last) return refuse('noEntry', `There is no entry #${entry} to correct.`)

  const firstFreeId = firstFreeIdAfter(past)
  const acts: Replayed[] = []
  const newDice: NewDice = {}
  let campaign = first.act.before

  function play(key: string, script: Script): Played {
    const thrown = withFurther(script.thrown, shown[key])
    const played = playAgain(campaign, { ...script, thrown }, { dice, firstFreeId, overrule: key !== TYPED })
    if (!isRefusal(played.outcome) && newDieNotes(played.outcome, script.thrown).length > 0)
      newDice[key] = played.outcome.script.thrown
    return played
  }

  function keep(was: PastAct | null, script: Script, { outcome }: Played, notes: Note[]): void {
    const change = isRefusal(outcome) ? null : outcome
    const remarks = notes.map((note) => ({
      ...note,
      entry: was?.entry ?? entry,
      act: wordsFor(change?.events ?? was?.events ?? [], script),
    }))
    acts.push({ was: was?.entry ?? null, script: change ? grown(script, change) : script, change, remarks })
    campaign = change?.campaign ?? campaign
  }

  const line = how === 'strike' ? undefined : correction.line.trim()
  if (line !== undefined) {
    const command = readAct(campaign, line)
    if (isRefusal(command)) return command
    const { thrown, ids } = how === 'amend' ? first.script : { thrown: {}, ids: [] }
    const script = { command, thrown, ids }
    const played = play(TYPED, script)
    if (isRefusal(played.outcome)) return played.outcome
    keep(how === 'amend' ? first.act : null, script, played, [
      ...played.notes,
      ...newDieNotes(played.outcome, thrown),
    ])
  }

  for (const { act, script } of how === 'insert' ? all : all.slice(1)) {
    const played = play(String(act.entry), script)
    keep(act, script, played, notesOn(act, script, campaign, played))
  }

  const differing = differences(last.after, campaign)
  const event: Corrected['event'] = {
    type: 'corrected',
    at: campaign.clock,
    how,
    entry,
    act: wordsFor(first.act.events, first.script),
    ...withoutBlanks({ line }),
    differences: differing.slice(0, MOST_LOGGED),
    more: Math.max(0, differing.length - MOST_LOGGED),
  }
  return { kind: 'corrected', campaign, acts, differences: differing, newDice, event }
}
