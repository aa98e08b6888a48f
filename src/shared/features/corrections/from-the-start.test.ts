import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { Ledger, pastOf } from '../../testing/corrected'
import { anyLine, anyPlay, played, start } from '../../testing/generated'
import { parseLine } from '../quick-entry/parse'

/** A die that was never thrown falls the same for both, whenever it is asked for. */
const middling = (sides) => Math.ceil(sides / 2)

const turnAfter = ({ fight }) =>
  fight.active && { who: fight.active, round: fight.round, count: fight.places[fight.active].count }

/** A GM who types the corrected game in again from their notes, and presses Next until the turn is right. */
class Retyping {
  firstFreeId = 100_000

  constructor(
    public first,
    past,
  ) {
    this.notes = past.map(({ entry, script, events, after }) => ({
      entry,
      ...script,
      turn: events.some(({ type }) => type === 'turn') && turnAfter(after),
    }))
  }

  /** Each die in `left` is used once, however many commands the act takes. */
  send(campaign, command, note, left) {
    const drawn = { thrown: left, ids: note.ids, firstFreeId: this.firstFreeId }
    const outcome = apply(campaign, command, middling, drawn)
    if (outcome.kind === 'question')
      return this.send(campaign, { ...command, ...outcome.choices[0].answer }, note, left)
    if (outcome.kind === 'refusal')
      return outcome.liftable && !command.anyway
        ? this.send(campaign, { ...command, anyway: true }, note, left)
        : campaign
    for (const [key, faces] of Object.entries(outcome.script.thrown))
      left[key] = left[key]?.slice(faces.length) ?? []
    note.ids = [...new Set([...note.ids, ...outcome.script.ids])]
    this.firstFreeId += outcome.script.ids.length
    this.movedTurn = outcome.events.some(({ type }) => type === 'turn')
    return outcome.campaign
  }

  type(found, note) {
    const { turn } = note
    const command = { ...note.command }
    const left = { ...note.thrown }
    const isThere = (id) => id in found.characters || id in found.foes
    for (const field of ['who', 'on'].filter(
      (one) => Array.isArray(command[one]) && command[one].length > 0,
    )) {
      command[field] = command[field].filter(isThere)
      if (command[field].length === 0 && command.type === 'addEffect') return found
    }
    const isAhead = ({ fight }) =>
      fight.round < turn.round || (fight.round === turn.round && fight.places[turn.who]?.passed < turn.round)
    const isBareTurn = turn && found.fight.round > 0 && ['next', 'advanceRounds'].includes(command.type)
    this.movedTurn = isBareTurn
    let campaign = isBareTurn ? found : this.send(found, command, note, left)
    if (!this.movedTurn) return campaign
    note.turn ||= turnAfter(campaign)
    if (!turn) return campaign
    // One whose initiative was lowered is not followed down the order, which has a story of its own.
    fc.pre(!(campaign.fight.places[turn.who]?.count < turn.count))
    while (campaign.fight.active && isAhead(campaign)) {
      const next = this.send(campaign, { type: 'next' }, note, left)
      if (next === campaign) break
      campaign = next
    }
    // Next cannot stop at someone who is down or gone. Those turns have stories of their own.
    fc.pre(campaign.fight.active === turn.who && campaign.fight.round === turn.round)
    return campaign
  }

  play(notes) {
    return notes.reduce((campaign, note) => this.type(campaign, note), this.first)
  }

  correct({ how, entry, line }, newEntry) {
    const at = this.notes.findIndex((note) => note.entry === entry)
    const read = () => parseLine(this.play(this.notes.slice(0, at)), line).result
    if (how === 'strike') this.notes.splice(at, 1)
    if (how === 'amend') this.notes[at] = { ...this.notes[at], command: read(), turn: null }
    if (how === 'insert') this.notes.splice(at, 0, { entry: newEntry, command: read(), thrown: {}, ids: [] })
    return this.play(this.notes)
  }
}

/** Ids that neither game had at first are numbered as they appear. */
function canonical(campaign, firstNew) {
  const seen = new Map()
  const text = JSON.stringify({ ...campaign, nextId: 0 }).replace(/"([a-z])(\d+)"/g, (id, kind, number) => {
    if (Number(number) < firstNew) return id
    if (!seen.has(id)) seen.set(id, `"new ${kind}${seen.size}"`)
    return seen.get(id)
  })
  return JSON.parse(text)
}

const anyCorrection = fc.record({
  how: fc.constantFrom('amend', 'strike', 'insert'),
  place: fc.nat(),
  line: anyLine,
})

const anyFight = fc
  .tuple(
    anyPlay,
    fc.array(fc.oneof(anyLine, fc.constantFrom('next', 'next', '+1r', 'Orc 1 damage 9')), {
      minLength: 12,
      maxLength: 20,
    }),
  )
  .map(([play, lines]) => ({ ...play, lines: ['add Orc x2 hp 5', 'fight', ...lines] }))

test('a corrected game is the game as it should have been played, with the same dice and turns', () => {
  let compared = 0
  fc.assert(
    fc.property(
      fc.oneof(anyPlay, anyFight),
      fc.array(anyCorrection, { minLength: 3, maxLength: 3 }),
      (play, corrections) => {
        const [first, game] = [start(play).campaign, played(play)]
        const ledger = new Ledger(pastOf(first, game))
        const retyping = new Retyping(first, ledger.past)
        for (const { how, place, line } of corrections) {
          if (ledger.past.length === 0) return
          const correction = { how, line, entry: ledger.past[place % ledger.past.length].entry }
          const { nextEntry } = ledger
          const corrected = ledger.correct(
            how === 'strike' ? { how, entry: correction.entry } : correction,
            middling,
          )
          if (corrected.kind === 'refusal') continue
          expect(
            corrected.acts.flatMap(({ remarks }) => remarks).filter(({ kind }) => kind === 'drifted'),
          ).toEqual([])
          const retyped = retyping.correct(correction, nextEntry)
          expect(canonical(corrected.campaign, first.nextId)).toEqual(canonical(retyped, first.nextId))
          compared += 1
        }
      },
    ),
    { seed: 18, numRuns: 60, endOnFailure: true },
  )
  expect(compared).toBeGreaterThan(100)
})
