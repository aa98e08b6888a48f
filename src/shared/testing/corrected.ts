import { correct } from '../features/corrections/correct'
import { loadedDice } from './game'

const stored = (value) => JSON.parse(JSON.stringify(value))

/** The acts that a game has played since `start`, as the file would give them back. The first is #1. */
export function pastOf(start, { history }) {
  return history.map(({ script, events, campaign }, at) => ({
    entry: at + 1,
    script: stored(script),
    events: stored(events),
    before: history[at - 1]?.campaign ?? start,
    after: campaign,
  }))
}

/** A log in memory that can be corrected again and again. Acts keep their numbers; one put in gets the next. */
export class Ledger {
  constructor(
    public past,
    public nextEntry = past.length + 1,
  ) {}

  static of(game, ...acts) {
    const start = game.campaign
    game.history = []
    return new Ledger(pastOf(start, game.do(...acts)))
  }

  from(entry) {
    return this.past.slice(this.past.findIndex((act) => act.entry === entry))
  }

  correct(correction, dice = loadedDice(), shown = {}) {
    const old = this.from(correction.entry)
    const corrected = correct(old, correction, dice, shown)
    if (corrected.kind !== 'corrected') return corrected
    let { before } = old[0]
    const acts = corrected.acts.map(({ was, script, change }) => {
      const act = {
        entry: was ?? this.nextEntry++,
        script: stored(script),
        events: stored(change?.events ?? []),
        before,
      }
      before = change?.campaign ?? before
      return { ...act, after: before }
    })
    this.past = [...this.past.slice(0, -old.length), ...acts]
    return corrected
  }
}
