import { dequal } from 'dequal'
import { isRefusal } from '../../base/refusal'
import { allOf, capitalised } from '../../base/words'
import type { Change, Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import { actOf, describe } from '../../engine/describe'
import { ruleFor, type Entry, type GameEvent } from '../../engine/events'
import type { Thrown } from '../../kernel/draws'
import type { Upshot } from '../../kernel/event'
import { nameIn } from './absent'
import type { OldAct, PastAct, Remark } from './model'
import { playAgain, type Note, type Played } from './play-again'

/** A dropped act has no events, so its command's name must do. */
export function wordsFor(events: readonly GameEvent[], { command }: Script): string {
  return events.length > 0 ? actOf(describe(events)) : command.type.replace(/[A-Z]/g, ' $&').toLowerCase()
}

/** As the file would hold them, where an undefined field is an absent one. */
export const isSame = (a: unknown, b: unknown): boolean =>
  dequal(a, b) || dequal(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])))

/** Some dice are kept apart by a number or an id, which means nothing to the GM. */
const purposeWords = (purpose: string): string =>
  capitalised(purpose.replace(/^outcome -?\d+$/, 'the spell’s amount').replace(/^dispel .*/, 'dispelling'))

/** The dice that an act threw, and that its script did not have. */
export function newDieNotes({ campaign, script }: Change, had: Thrown): Note[] {
  return Object.entries(script.thrown).flatMap(([key, faces]): Note[] => {
    const fresh = faces.slice(had[key]?.length ?? 0)
    if (fresh.length === 0) return []
    const words = key.split(' ')
    const [who = '', die = ''] = words.splice(-2)
    const name = nameIn(campaign, who)
    const purpose = `${purposeWords(words.join(' '))}${name ? ` for ${name}` : ''}`
    const fell = who === 'secret' ? 'a secret die is rolled' : `a new ${die} gives ${fresh.join(', ')}`
    return [{ kind: 'newDie', words: `${purpose}: ${fell}.` }]
  })
}

/** Whether the act leaves something otherwise than it did, although it found it the same. */
function partsWays(past: PastAct, found: Campaign, { patches, campaign }: Change): boolean {
  return patches.some(({ path }) => {
    const rowOf = (whole: Campaign): unknown =>
      path.slice(0, 2).reduce<unknown>((part, key) => (part as Record<string, unknown> | null)?.[key], whole)
    return !dequal(rowOf(campaign), rowOf(past.after)) && dequal(rowOf(found), rowOf(past.before))
  })
}

/** Whether today's rules make something else of the act even with nothing corrected. */
function hasDrifted(past: PastAct, script: Script): boolean {
  const { outcome } = playAgain(past.before, script, { dice: () => 1, overrule: true })
  return isRefusal(outcome) || !isSame(outcome.events, past.events) || !isSame(outcome.campaign, past.after)
}

/** What the table would remember of an act: how each spell, save and attack went, and who fell or rose. */
function upshotsOf(events: readonly GameEvent[]): Upshot[] {
  return events.flatMap((event) => {
    if (event.type === 'status')
      return [{ of: event.who.name, is: `is ${event.status === 'ok' ? 'up' : event.status}` }]
    const rule = ruleFor(event)
    const cast = rule.cast?.(event)
    if (cast) return [{ of: cast.spell ?? 'the spell', is: cast.worked ? 'works' : 'fails' }]
    return rule.upshot?.(event) ?? []
  })
}

const upshotWords = ({ of, is }: Upshot): string => `${of} ${is}`

function otherwiseNotes(was: readonly GameEvent[], is: readonly GameEvent[]): Note[] {
  const [old, fresh] = [upshotsOf(was), upshotsOf(is)]
  const [said, says] = [new Set(old.map(upshotWords)), new Set(fresh.map(upshotWords))]
  const news = fresh.filter((one) => !said.has(upshotWords(one)))
  const retold = new Set(news.map(({ of }) => of))
  const came = news.map(upshotWords)
  // A roll that is not made this time is no news.
  const went = upshotsOf(was.filter((event) => !ruleFor(event).upshot))
    .filter((one) => !retold.has(one.of) && !says.has(upshotWords(one)))
    .map(upshotWords)
  const sentences = [
    ...(came.length > 0 ? [`This time ${allOf(came)}.`] : []),
    ...(went.length > 0 ? [`It is no longer so that ${allOf(went)}.`] : []),
  ]
  return sentences.length > 0 ? [{ kind: 'otherwise', words: sentences.join(' ') }] : []
}

const DRIFTED: Note = {
  kind: 'drifted',
  words: 'It comes out differently even without this correction, as the rules have been mended since.',
}

/** All that the GM should know of a later act, played again on the campaign that it `found`. */
export function notesOn(past: OldAct, script: Script, found: Campaign, played: Played): Note[] {
  const { outcome, notes, absent } = played
  const stood = past.events.length > 0
  // To play each act twice would double the wait, so one that comes out as it did is not checked.
  const differs = (act: PastAct): boolean =>
    isRefusal(outcome) || !dequal(outcome.events, act.events) || partsWays(act, found, outcome)
  const drift = stood && past.before && differs(past) && hasDrifted(past, script) ? [DRIFTED] : []
  if (isRefusal(outcome)) return [...drift, { kind: 'dropped', words: outcome.message }]

  const names = absent.map((key) => nameIn(past.before ?? found, key) ?? 'one who is not there')
  const leftOut: Note[] =
    absent.length > 0 ? [{ kind: 'leftOut', words: `It goes without ${allOf(names)}.` }] : []
  const restored: Note[] = [{ kind: 'restored', words: 'It was dropped, and is possible again.' }]
  return [
    ...drift,
    ...(stood ? otherwiseNotes(past.events, outcome.events) : restored),
    ...leftOut,
    ...notes,
    ...newDieNotes(outcome, script.thrown),
  ]
}

/** A lost act that has come back by another replay must not land twice. */
export function alreadyPlayed(act: OldAct): Remark | undefined {
  if (act.before || act.playedAs === undefined) return undefined
  const words = `It has been played again already, as #${act.playedAs}.`
  return { kind: 'skipped', entry: act.entry, act: wordsFor(act.events, act.script), words }
}

export const unplayedCorrection = ({ id, events }: Entry): Remark => ({
  kind: 'skipped',
  entry: id,
  act: actOf(describe(events)),
  words: 'It corrected play that still stands, so it must be made anew.',
})
